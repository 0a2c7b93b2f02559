"""Code that needs numpy and scipy: the fair die's Markov chain, and a faster search for very large inputs."""

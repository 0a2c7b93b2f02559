"""The data types of a scene. Their fields are the JSON keys that the player reads. The root type is in scene.py."""

"""The app with a delayed snakes solver, and a `/workers` endpoint that counts the live solver threads."""

from threading import current_thread
from time import sleep

import streamlit as st
from starlette.responses import JSONResponse
from starlette.routing import Route

from pages.widgets.static_files import create_routes
from scripts.driver import ROOT
from solver.catalog import SNAKES

worker_threads, original_solver = set(), SNAKES.compute_answer


def solve_with_delay(board):
    worker_threads.add(current_thread())
    sleep(0.05)
    return original_solver(board)


def count_workers(request):
    return JSONResponse(sum(thread.is_alive() for thread in list(worker_threads)))


object.__setattr__(SNAKES, "compute_answer", solve_with_delay)
app = st.App(ROOT / "home.py", routes=[Route("/workers", count_workers), *create_routes()])

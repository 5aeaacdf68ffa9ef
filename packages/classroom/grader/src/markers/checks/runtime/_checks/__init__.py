"""Reads a teacher's own solution as an exercise, and runs its checks on a pupil's program."""

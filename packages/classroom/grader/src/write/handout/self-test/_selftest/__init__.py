"""The pupils' self-test. `exercise.py` is written beside these files for each exercise."""

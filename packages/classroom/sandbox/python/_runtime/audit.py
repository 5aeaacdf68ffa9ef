"""Spares our own code the guard, which hears each reading of a frame and takes its time over it."""

from types import CodeType, FrameType

is_muted = False


def code_of(frame: FrameType) -> CodeType:
    global is_muted
    was_muted, is_muted = is_muted, True
    try:
        return frame.f_code
    finally:
        is_muted = was_muted

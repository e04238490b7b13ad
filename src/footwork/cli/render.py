"""`footwork render`."""


def render(
    motion: str,
    /,
    *,
    out: str,
    seconds: float | None = None,
    begin: float = 0.0,
    speed: float = 1.0,
    width: int = 640,
    view: float | None = None,
    seed: int = 0,
    task: str | None = None,
    robot: str | None = None,
    ball: tuple[float, float] | None = None,
) -> None:
    """Draw one trial of a motion, as a GIF or as a PNG sheet of frames. It needs no GPU or GL.

    Args:
        motion: A motion file, a run's folder, a shipped motion, or a team's keyframe YAML.
        out: A new file, ending in .gif or .png.
        seconds: How much to show. By default the whole motion, or 4 s of an endless one.
        begin: Seconds to skip.
        speed: Below 1, a GIF plays in slow motion.
        width: Of a GIF, in pixels. A sheet is twice as wide.
        view: Where the camera stands, in degrees from straight ahead; 90 is on the left.
        seed: Chooses the trial.
        task: For a keyframe YAML, the design whose task it performs, such as get-up-back.
        robot: For a keyframe YAML; by default the T1.
        ball: For a keyframe kick, the ball's place: metres forward and left of the torso.
    """
    from footwork.formats.bahiart.loading import open_motion
    from footwork.pictures import rendering

    opened = open_motion(motion, task, robot, ball)
    rendering.render(
        opened, out, seconds=seconds, begin=begin, speed=speed, width=width, view=view, seed=seed
    )
    print(f"Wrote {out}")

"""Ball prediction beside the paper's methods and teams' models: accuracy, honesty and speed.

python benchmarks/ball.py [--tracks FOLDER] [--seed N]
"""

import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from cyclopts import run

from footwork.ball import Predictor, Track, calibrate, make_predictor, read_tracks
from footwork.ball.league import league_roll
from footwork.ball.lugre import SCENARIOS, LuGre, LuGreRoll
from footwork.ball.scoring import Trial, score, scores
from footwork.ball.simulation import simulate
from footwork.ball.tracks.sensor import observed

RIVALS = ("des", "ar", "qp", "sprls", "kalman", "constant-deceleration", "slide-then-roll")
TRIALS = 200
Random = np.random.Generator


def main(*, tracks: Path | None = None, seed: int = 0) -> None:
    """Print the tables of docs/benchmarks-ball.md.

    Args:
        tracks: A folder of real rolls as CSV files.
        seed: Chooses launches, noise and training rolls.
    """
    random = np.random.default_rng(seed)
    print("| Median RMSE, cm | Footwork | In 90% region |", " | ".join(RIVALS), "|")
    print("|---" * (3 + len(RIVALS)) + "|")
    for number, ball in SCENARIOS.items():
        track, lesson = LuGreRoll(ball).track(), LuGreRoll(ball, 2.5).track()
        compare(f"Paper {number}, clean", [([], [Trial(*track.split(0.5))])])
        rounds = [([observed(lesson, random)], noisy([track] * 10, random)) for _ in range(20)]
        compare(f"Paper {number}, noisy", rounds)
    rolls = simulate(count=40 + TRIALS, seed=seed + 1000)  # not the shipped surface's rolls
    training = [observed(roll, random) for roll in rolls[:40]]
    compare("League", [(training, noisy(rolls[40:], random))])
    flawed = noisy(rolls[40:], random, dropped=0.15, false=0.05)
    compare("League, flawed", [(training, flawed)])
    curling = [curling_roll(random) for _ in range(4 * 12 + 100)]
    lessons = [observed(roll, random, 0.015, 0.15) for roll in curling[:48]]
    trials = noisy(curling[48:], random, seen=1.0, noise=0.015, dropped=0.15)
    compare("Curling", [(lessons[part::4], trials[part::4]) for part in range(4)])
    if tracks:
        real = list(read_tracks(tracks).values())
        orders = [[real[index] for index in random.permutation(len(real))] for _ in range(4)]
        compare("Real rolls", [(o[:20], noisy(o[20:], random, noise=0)) for o in orders])
    print()
    chips(random)
    deflections(random)
    speed(training, rolls[40:60], random)
    placements(rolls[40:140], random)
    other_fields(random)


def noisy(tracks: Sequence[Track], random: Random, seen: float = 0.5, **flaws: float) -> list:
    """Return trials whose beginnings a camera has seen, and whose rest is the truth."""
    parts = (track.split(seen) for track in tracks)
    return [Trial(observed(first, random, **flaws), rest) for first, rest in parts]


def curling_roll(random: Random) -> Track:
    """Return a roll of an uneven ball on turf, whose friction and curl differ every time."""
    kinetic, curl = random.normal(0.03, 0.003), random.normal(0.03, 0.12)
    ball = LuGre(static=0.05, kinetic=kinetic, viscous=0.03, curl=curl, wobble=0.1)
    return LuGreRoll(ball, random.uniform(1, 2.2), *random.uniform(-np.pi, np.pi, 2)).track(28)


def compare(case: str, rounds: list[tuple[list[Track], list[Trial]]]) -> None:
    """Print one row. Each round has its own training rolls."""
    errors, inside = {name: [] for name in ("footwork", *RIVALS)}, []
    for training, trials in rounds:
        ours = Predictor(calibrate(training) if training else None)
        for trial in trials:
            errors["footwork"].append(score(ours, trial).rmse)
            end = ours.forecast().at(trial.rest.times[-1])  # the stop, unless the roll is cut short
            inside.append(end.contains(trial.rest.positions[-1]))
        for name in RIVALS:
            errors[name].extend(scores(make_predictor(name, training), trials)[:, 0])
    ours, *others = (centimetres(error) for error in errors.values())
    share = f"{np.mean(inside):.0%}" if len(inside) > 1 else "-"
    print("|", " | ".join([case, f"**{ours}**", share, *others]), "|")


def chips(random: Random) -> None:
    """Print the errors of the first landing and of the stop, 0.3 s after a chip."""
    predictor, outcomes = Predictor("league"), {"landing": [], "stop": []}
    for _ in range(TRIALS // 2):
        launch = random.uniform([5, -np.pi, np.radians(25)], [12, np.pi, np.radians(55)])
        track = league_roll(*launch)
        predictor.reset()
        forecast = predictor.observe_all(observed(track.split(0.3)[0], random)).forecast()
        for name, event, true in (
            ("landing", forecast.landing(), first_landing(track)),
            ("stop", forecast.stop(), track.positions[-1, :2]),
        ):
            outcomes[name].append([np.linalg.norm(event.position[:2] - true), event.contains(true)])
    for name, outcome in outcomes.items():
        misses, inside = np.transpose(outcome)
        print(
            f"Chip's {name}: missed by {centimetres(misses)} cm, {inside.mean():.0%} in its region"
        )


def first_landing(track: Track) -> np.ndarray:
    """Return where a noise-free chip lands, by extending its last three frames in the air."""
    heights = track.positions[:, 2]
    touched = 1 + np.argmax(np.diff(heights, 2) > 0)  # the first frame whose next is pushed up
    last = slice(touched - 3, touched)
    parabola = np.polyfit(track.times[last], track.positions[last] - [0, 0, heights[0]], 2)
    return np.polyval(parabola, np.roots(parabola[:, 2]).max())[:2]


def deflections(random: Random) -> None:
    """Print the error 0.5 s after a deflection, beside that of a track begun only then."""
    lesson = observed(LuGreRoll(SCENARIOS[2], 2.5).track(), random)
    predictors = {"league": Predictor("league"), "paper2": Predictor(calibrate([lesson]))}
    for ball, predictor in predictors.items():
        errors, inside = [], []
        for seed in random.integers(1 << 30, size=TRIALS // 4):
            when, turn, factor = random.uniform([0.6, 0.3, 0.6], [1.2, 1.5, 1.2])
            deflection = when, turn * random.choice([-1, 1]), factor
            launch = random.uniform(4, 8)
            (track,) = simulate(ball=ball, speed=launch, deflection=deflection, seed=int(seed))
            ((seen, rest),) = noisy([track], random, when + 0.5)
            fresh = seen.split(when)[1]
            errors.append([score(predictor, Trial(part, rest)).rmse for part in (fresh, seen)])
            inside.append(predictor.forecast().stop().contains(rest.positions[-1]))
        afresh, through = map(centimetres, np.transpose(errors))
        print(
            f"Deflected {ball}: {through} cm (afresh {afresh}), {np.mean(inside):.0%} in its region"
        )


def placements(rolls: list[Track], random: Random) -> None:
    """Print the stop's error eight frames after a rolling ball is put down 0.5 to 1 m away."""
    misses = []
    for times, positions in rolls:
        lifted, bearing = random.integers(5, len(times) - 8), random.uniform(-np.pi, np.pi)
        offset = random.uniform(0.5, 1) * np.array([np.cos(bearing), np.sin(bearing)])
        place = positions[lifted - 1] + offset
        track = Track(times[: lifted + 8], np.vstack([positions[:lifted], [place] * 8]))
        stop = Predictor("league").observe_all(observed(track, random)).forecast().stop()
        misses.append(np.linalg.norm(stop.position - place))
    print(f"Put down: missed by {centimetres(misses)} cm, at worst {100 * max(misses):.1f}")


def other_fields(random: Random) -> None:
    """Print how well stops are predicted after five rolls on a field of another friction."""
    for friction in (0.7, 0.9, 1.1, 1.3):
        launches = random.uniform([1, -np.pi], [12, np.pi], (TRIALS // 2, 2))
        rolls = [league_roll(*launch, friction=friction).planar() for launch in launches]
        for learn in (False, True):
            outcomes = []
            for part in range(4):
                predictor, own = Predictor("league", learn=learn), rolls[part::4]
                for roll in own[:5]:
                    predictor.observe_all(observed(roll, random)).reset()
                for seen, rest in noisy(own[5:], random):
                    stop, true = predictor.observe_all(seen).forecast().stop(), rest.positions[-1]
                    outcomes.append([np.linalg.norm(stop.position - true), stop.contains(true)])
                    predictor.reset()
            misses, inside = np.transpose(outcomes)
            result = f"missed by {centimetres(misses)} cm, {inside.mean():.0%} in its region"
            print(f"Friction × {friction}, {'learning' if learn else 'fixed'}: {result}")


def speed(training: list[Track], rolls: list[Track], random: Random) -> None:
    """Print CPU times."""
    start = time.process_time()
    surface = calibrate(training)
    print(f"Calibration on {len(training)} rolls: {time.process_time() - start:.1f} s")
    tracks = [observed(roll, random) for roll in rolls if roll.times[-1] > 5]
    for name in ("footwork", "kalman"):
        predictor = make_predictor(name, surface=surface)
        costs = np.array([cycle_costs(predictor, track)[:125] for track in tracks])
        spans = (costs[:, :13], costs[:, 13:50], costs[:, 50:])
        means = ", ".join(f"{span.mean() * 1e6:.0f}" for span in spans)
        print(f"{name}, observe and predict: {means} µs up to 0.5, 2 and 5 s into a roll")
    predictor, start = Predictor(surface).observe_all(tracks[0].split(0.5)[0]), time.process_time()
    for _ in range(100):
        predictor.forecast().stop()
    print(f"The stop point with its uncertainty: {(time.process_time() - start) * 10:.1f} ms")


def cycle_costs(predictor: Predictor, track: Track) -> list[float]:
    """Return the CPU time of each observation with a prediction 0.5 s ahead."""
    predictor.reset()
    costs = []
    for now, position in zip(*track, strict=True):
        start = time.thread_time()
        predictor.observe(now, position)
        if predictor.ready:
            predictor.position_at([now + 0.5])
        costs.append(time.thread_time() - start)
    return costs


def centimetres(errors: Sequence[float]) -> str:
    """Return the median of errors in m."""
    median = 100 * np.median(errors)
    return f"{median:.{0 if median >= 100 else 1 if median >= 10 else 2}f}"


if __name__ == "__main__":
    run(main)

"""Play the challenge with each predictor and each robot, and print a Markdown table."""

import argparse

from footwork.challenge.contest import run_challenge

GROUPS = {
    **{robot: [{"robot": robot, "noise": noise} for noise in (0, 0.01)] for robot in ("T1", "K1")},
    "referee": [{"referee": True, "side": side} for side in ("left", "right")],
    "predictors": [
        {"predictor": predictor, "noise": noise}
        for noise in (0, 0.01, 0.05)
        for predictor in ("footwork", "des", "ar", "qp", "sprls")
    ],
}
COLUMNS = {
    "goals": ("Goals", 1, 0),
    "moving_goals": ("Moving", 1, 0),
    "falls": ("Falls", 1, 0),
    "seconds": ("To goal, s", 1, 1),
    "contact_speed": ("At contact, m/s", 1, 2),
    "shot_speed": ("Shot, m/s", 1, 1),
    "prediction_error": ("Error, cm", 100, 1),
    "answer_ms_p99": ("Answer, ms", 1, 2),
}


def row(summary):
    referee = f", referee, {summary['side']} team" if summary["referee"] else ""
    figures = [
        "-" if summary[name] is None else f"{scale * summary[name]:.{digits}f}"
        for name, (_, scale, digits) in COLUMNS.items()
    ]
    misses = ", ".join(f"{count} {cause}" for cause, count in summary["misses"].items())
    case = summary["robot"] + referee, summary["predictor"], f"{100 * summary['noise']:g}"
    return [*case, *figures, misses]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("group", choices=GROUPS)
    parser.add_argument("--backend", default="server")
    parser.add_argument("--passes", type=int, default=100)
    parser.add_argument("--seed", type=int, default=100)
    options = vars(parser.parse_args())
    titles = ["Robot", "Predictor", "Noise, cm", *(c[0] for c in COLUMNS.values()), "Misses"]
    print("|", " | ".join(titles), "|\n" + "|---" * len(titles) + "|")
    for case in GROUPS[options.pop("group")]:
        print("|", " | ".join(row(run_challenge(**options, **case).summary())), "|", flush=True)

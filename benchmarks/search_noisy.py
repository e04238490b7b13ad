"""How well each optimiser tunes a stand-in for a walk: 35 parameters, noise, and mostly falls.

python benchmarks/search_noisy.py [OPTIMIZER ...] [--seeds N] [--evaluations N]
"""

import argparse

import numpy as np

from footwork.search import OPTIMIZERS, Space, make_optimizer

SIZE = 35
BALANCES = 10
SPACE = Space({f"p{i}": (0, 1) for i in range(SIZE)})


class ToyWalk:
    """Speed is rate times stride, less waste. Staying up needs a curved valley that narrows."""

    def __init__(self, seed: int) -> None:
        self.random = random = np.random.default_rng(seed)
        self.slow_posture = random.normal(0.5, 0.08, SIZE)
        self.fast_posture = random.normal(0.5, 0.3, SIZE).clip(0, 1)
        scales = 10 ** random.uniform(-0.5, 0.5, SIZE)
        self.balances = random.standard_normal((SIZE, BALANCES)) * scales[:, None] / 4
        self.waste = random.uniform(0, 0.3, SIZE)

    def walk(self, points: np.ndarray, luck: float | np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return the speeds, and the share of the episode that each stays up."""
        pace = points[:, :1] * points[:, 1:2]
        posture = self.slow_posture + pace * (self.fast_posture - self.slow_posture)
        error = points - posture
        error[:, :2] = 0
        imbalance = ((error @ self.balances) ** 2).sum(axis=1) * (1 + 6 * pace[:, 0])
        hazard = 0.01 + imbalance**2 / (1 + imbalance / 5)
        speed = (
            2 * pace[:, 0] * np.exp(-((points - self.fast_posture) ** 2)[:, 2:] @ self.waste[2:])
        )
        upright = self.random.exponential(size=len(points)) * np.exp(luck / 2) / hazard
        return speed + 0.03 * self.random.standard_normal(len(points)), upright.clip(0, 1)

    def costs(self, points: np.ndarray) -> np.ndarray:
        luck = self.random.standard_normal()  # a generation shares its start
        speed, upright = self.walk(points, luck)
        return -(speed + 0.3) * upright + 0.1 * luck

    def fresh(self, point: np.ndarray) -> tuple[float, float]:
        """Return the mean speed and the share of falls over 500 new starts."""
        speed, upright = self.walk(np.tile(point, (500, 1)), self.random.standard_normal(500))
        return (speed * upright).mean(), (upright < 1).mean()


def as_array(points: list[dict[str, float]]) -> np.ndarray:
    return np.array([list(point.values()) for point in points])


def tune(name: str, seed: int, evaluations: int) -> tuple[float, float]:
    toy = ToyWalk(seed)
    optimizer = make_optimizer(name, SPACE, seed=seed, start=SPACE.centre, noisy=True)
    while evaluations > 0:
        points = optimizer.ask()
        optimizer.tell(toy.costs(as_array(points)))
        evaluations -= len(points)
    return toy.fresh(as_array([optimizer.recommendation]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("optimizers", nargs="*", default=OPTIMIZERS)
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--evaluations", type=int, default=20_000)
    arguments = parser.parse_args()
    print(f"{'optimiser':<12}{'median speed':>14}{'lowest':>8}{'median falls':>14}")
    for name in ["guess", *arguments.optimizers]:
        speeds, falls = np.transpose(
            [
                ToyWalk(seed).fresh(as_array([SPACE.centre]))
                if name == "guess"
                else tune(name, seed, arguments.evaluations)
                for seed in range(arguments.seeds)
            ]
        )
        print(f"{name:<12}{np.median(speeds):>14.2f}{speeds.min():>8.2f}{np.median(falls):>14.0%}")


if __name__ == "__main__":
    main()

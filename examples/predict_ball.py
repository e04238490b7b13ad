"""Watch the league's ball through a noisy camera, and see the prediction of its stop sharpen."""

import numpy as np

from footwork.ball import Predictor
from footwork.ball.simulation import simulate

(roll,) = simulate(ball="league", speed=5, heading=0.3, noise=0.01, dropped=0.1)
predictor = Predictor("league")

for time, position in zip(*roll.split(2.5)[0], strict=True):
    predictor.observe(time, position)
    if predictor.observations % 10 == 0:
        forecast = predictor.forecast()
        stop, meeting = forecast.stop(), forecast.intercept(robot=(8, 0), speed=1.0)
        doubt = np.linalg.norm(stop.region(0.9)[0])
        print(
            f"{time:.2f} s: it will stop at {stop.position.round(2)} ± {doubt:.2f} m; "
            f"meet it at {meeting.position.round(2)} at {meeting.time:.1f} s"
        )

print(f"It stopped at {roll.positions[-1].round(2)}")

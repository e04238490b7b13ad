"""The paper's four methods, in the plane and on uneven time stamps, and their adaptive forms.

The paper is Yazdankhoo, Shahsavari, Sadeghnejad and Baltes, "Prediction of a Ball Trajectory for
the Humanoid Robots: A Friction-Based Study". Its methods take the first observation as the launch.
"""

from footwork.ball.paper_methods.ar import AR, AdaptiveAR, yule_walker
from footwork.ball.paper_methods.des import DES, AdaptiveDES
from footwork.ball.paper_methods.qp import QP, AdaptiveQP
from footwork.ball.paper_methods.sprls import SPRLS, AdaptiveSPRLS

__all__ = [
    "AR",
    "DES",
    "QP",
    "SPRLS",
    "AdaptiveAR",
    "AdaptiveDES",
    "AdaptiveQP",
    "AdaptiveSPRLS",
    "yule_walker",
]

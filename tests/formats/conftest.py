"""A player written from the format's description alone. It shares no code with Footwork."""

import re

import pytest
import yaml

ARMS = ["Shoulder_Pitch", "Shoulder_Roll", "Elbow_Pitch", "Elbow_Yaw"]
LEGS = ["Hip_Pitch", "Hip_Roll", "Hip_Yaw", "Knee_Pitch", "Ankle_Pitch", "Ankle_Roll"]
CENTRE = {"Head_yaw": "he1", "Head_pitch": "he2", "Waist": "te1"}


class TeamPlayer:
    def __init__(self, text):
        self.file, self.index, self.began = yaml.safe_load(text), 0, None

    def commands(self, now):
        """Return this cycle's (degrees, kp, kd) by motor."""
        file, frames = self.file, self.file["keyframes"]
        frame, sent = frames[min(self.index, len(frames) - 1)], {}
        for name, value in frame["motor_positions"].items():
            kp, kd = file["kp"], file["kd"]
            if file["symmetry"]:
                kp = frame.get("p_gains", {}).get(name, frame.get("kp", kp))
                kd = frame.get("d_gains", {}).get(name, frame.get("kd", kd))
            sent |= {motor: (angle, kp, kd) for motor, angle in self.targets(name, value).items()}
        if self.began is None:
            self.began = now
        if now - self.began >= frame["delta"]:
            self.index, self.began = self.index + 1, now
        return sent

    def targets(self, name, value):
        if name in CENTRE:
            return {CENTRE[name]: -value if self.file["symmetry"] else value}
        joint = name.removeprefix("Left_").removeprefix("Right_")
        motor = f"ae{ARMS.index(joint) + 1}" if joint in ARMS else f"le{LEGS.index(joint) + 1}"
        if not self.file["symmetry"]:
            return {name[0].lower() + motor: value}
        return {"l" + motor: -value if name.endswith("Pitch") else value, "r" + motor: -value}

    def respond(self, perception):
        sent = self.commands(float(re.search(r"\(now ([\d.]+)\)", perception)[1]))
        return "".join(f"({m} {q} 0 {kp} {kd} 0)" for m, (q, kp, kd) in sent.items()) or "(syn)"


@pytest.fixture(scope="session")
def team_player():
    return TeamPlayer

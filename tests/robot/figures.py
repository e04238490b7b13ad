"""A small biped as MJCF, with places for a test to add to."""

from collections import defaultdict

from footwork import load_robot

LEG_JOINTS = ("hip_roll", "hip_pitch", "knee", "ankle_pitch", "ankle_roll")
_LEG = """<body name="@thigh" pos="0 {y} -0.1">{hip}
  <inertial pos="0 0 -0.1" mass="1.5" diaginertia="0.01 0.01 0.002"/>{on_thigh}
  <body name="@shin" pos="0 0 -0.24">{knee}
    <inertial pos="0 0 -0.1" mass="1" diaginertia="0.006 0.006 0.001"/>{on_shin}
    <body name="@foot" pos="0 0 -0.2">{ankle}{sole}</body>
  </body>
</body>"""
_USUAL = {
    "hip": '<joint name="@hip_roll" axis="1 0 0"/><joint name="@hip_pitch" axis="0 1 0"/>',
    "knee": '<joint name="@knee" axis="0 1 0" range="0 120"/>',
    "ankle": '<joint name="@ankle_pitch" axis="0 1 0"/><joint name="@ankle_roll" axis="1 0 0"/>',
    "sole": '<geom name="@sole" type="box" size="0.1 0.04 0.01" pos="0.02 0 -0.02" mass="0.4"/>',
    "inertia": "0.08 0.07 0.04",
}
_BIPED = """<mujoco><worldbody>{scenery}<body name="trunk" pos="0 0 1"><freejoint/>
<inertial pos="0 0 0.05" mass="8" diaginertia="{inertia}"/>{on_trunk}{legs}
</body></worldbody>{tail}</mujoco>"""


def both(xml):
    """Return some XML for each side. `@` stands for `l_` or `r_`, and `±` for the sign of y."""
    sides = (("l_", ""), ("r_", "-"))
    return "".join(xml.replace("@", side).replace("±", sign) for side, sign in sides)


def servos(*joints):
    """Return actuators of 30 N m for some joints on each side."""
    each = "".join(f'<position joint="@{joint}" forcerange="-30 30"/>' for joint in joints)
    return f"<actuator>{both(each)}</actuator>"


def walker(folder, **parts):
    """Return a biped whose only shapes are its soles, with a thigh of 0.24 m and a shin of 0.2."""
    parts = defaultdict(str, _USUAL | parts | {"y": "±0.08"})
    parts["legs"] = both(_LEG.format_map(parts))
    (folder / "walker.xml").write_text(_BIPED.format_map(parts))
    return load_robot(folder / "walker.xml")


def roles(robot):
    """Return each motor's role by its joint."""
    return {motor.joint: motor.role for motor in robot.motors}

<?xml version='1.0' encoding='utf-8'?>
<motion version="1" robot="T1" server="0.2.1">
  <command>footwork optimize kick --optimizer cmaes --budget 45000 --seed 2 --set distance=5 --set after=T1/steer --set search.trials=3
footwork optimize kick --optimizer cmaes --budget 150 --seed 0 --start T1/kick-5m --for bahiart --set search.population=4</command>
  <outline ease_in="0" duration="stand_end" ball_forward="ball_forward" ball_left="ball_left" />
  <parameters>
    <parameter name="ball_forward" value="0.3333446984425324" />
    <parameter name="ball_left" value="-0.13179224561120895" />
    <parameter name="aim_left" value="-0.020585576618669638" />
    <parameter name="aim_yaw" value="0.15268176141756884" />
    <parameter name="stance_ahead" value="-0.027054100200747548" />
    <parameter name="shift_duration" value="0.37978077546265177" />
    <parameter name="shift_hip_x" value="-0.02291762011407618" />
    <parameter name="shift_hip_y" value="0.05796223281818963" />
    <parameter name="shift_hip_z" value="-0.023701391022818305" />
    <parameter name="shift_hip_roll" value="0.033539719346596164" />
    <parameter name="wind_duration" value="0.31868858724665877" />
    <parameter name="wind_waist" value="0.14267651504435253" />
    <parameter name="wind_hip_x" value="0.002594188670351716" />
    <parameter name="wind_hip_y" value="0.12295070333645594" />
    <parameter name="wind_hip_z" value="-0.04185419079058346" />
    <parameter name="wind_hip_roll" value="-0.18400737889300245" />
    <parameter name="wind_hip_pitch" value="0.04046820992322986" />
    <parameter name="wind_right_foot_x" value="-0.1655563504048312" />
    <parameter name="wind_right_foot_y" value="0.016174207169595306" />
    <parameter name="wind_right_foot_z" value="0.2254804268590142" />
    <parameter name="wind_right_foot_pitch" value="0.31799495835187197" />
    <parameter name="swing_duration" value="0.02119879882338343" />
    <parameter name="swing_right_foot_x" value="0.08070883428425862" />
    <parameter name="swing_right_foot_z" value="0.08774579715644182" />
    <parameter name="swing_right_foot_pitch" value="-0.9024321920730547" />
    <parameter name="strike_duration" value="0.03392730002242451" />
    <parameter name="strike_right_hip_pitch" value="-0.17122558130221166" />
    <parameter name="strike_right_knee" value="0.6356593742783643" />
    <parameter name="strike_waist" value="0.0660098618373357" />
    <parameter name="strike_hip_x" value="-0.035884884812268855" />
    <parameter name="strike_hip_z" value="-0.055986860546818534" />
    <parameter name="strike_hip_pitch" value="-0.046044437394822946" />
    <parameter name="strike_right_foot_x" value="0.17506347206618797" />
    <parameter name="strike_right_foot_z" value="0.15409812103634254" />
    <parameter name="strike_right_foot_pitch" value="0.05809556967262486" />
    <parameter name="follow_duration" value="0.1659114578699282" />
    <parameter name="follow_hip_x" value="0.07225971690253288" />
    <parameter name="follow_hip_y" value="0.06194547197042377" />
    <parameter name="follow_hip_roll" value="-0.09325682359552401" />
    <parameter name="follow_hip_pitch" value="-0.049226019993260484" />
    <parameter name="follow_right_foot_x" value="0.2332305945044027" />
    <parameter name="follow_right_foot_z" value="0.12907906221998294" />
    <parameter name="land_duration" value="0.18246830973959727" />
    <parameter name="land_hip_x" value="-0.013578118361010277" />
    <parameter name="land_hip_y" value="0.03118027392742509" />
    <parameter name="land_hip_z" value="-0.03812781156457801" />
    <parameter name="land_hip_pitch" value="-0.09048163631450606" />
    <parameter name="land_right_foot_x" value="0.05757866105698409" />
    <parameter name="land_right_foot_y" value="-0.04781449517114175" />
    <parameter name="team_kp" value="301.03559419382646" />
    <parameter name="team_kd" value="3.591116602301847" />
  </parameters>
  <motors>
    <motor name="he1" sensor="q_hj1" joint="AAHead_yaw" role="head_yaw" group="head" lower="-1.57" upper="1.57" torque="7.0" axis="0.0 0.0 1.0" anchor="0.0625 0.0 0.243" gear="1.0" />
    <motor name="he2" sensor="q_hj2" joint="Head_pitch" role="head_pitch" group="head" lower="-0.35" upper="1.22" torque="7.0" axis="0.0 1.0 0.0" anchor="0.0625 0.0 0.30485" gear="1.0" />
    <motor name="lae1" sensor="q_laj1" joint="Left_Shoulder_Pitch" role="left_shoulder_pitch" group="arms" lower="-3.31" upper="1.22" torque="18.0" axis="0.0 1.0 0.0" anchor="0.0575 0.1063 0.219" gear="1.0" />
    <motor name="lae2" sensor="q_laj2" joint="Left_Shoulder_Roll" role="left_shoulder_roll" group="arms" lower="-1.74" upper="1.57" torque="18.0" axis="0.999999611805 0.0 -0.000881129829" anchor="0.0575 0.1533 0.219" gear="1.0" />
    <motor name="lae3" sensor="q_laj3" joint="Left_Elbow_Pitch" role="left_elbow_pitch" group="arms" lower="-2.27" upper="2.27" torque="18.0" axis="0.0 1.0 0.0" anchor="0.057749999903 0.2138 0.218999779718" gear="1.0" />
    <motor name="lae4" sensor="q_laj4" joint="Left_Elbow_Yaw" role="left_elbow_yaw" group="arms" lower="-2.44" upper="0.0" torque="18.0" axis="0.000881129829 0.0 0.999999611805" anchor="0.057749999903 0.3609 0.218999779718" gear="1.0" />
    <motor name="rae1" sensor="q_raj1" joint="Right_Shoulder_Pitch" role="right_shoulder_pitch" group="arms" lower="-3.31" upper="1.22" torque="18.0" axis="0.0 1.0 0.0" anchor="0.0575 -0.1063 0.219" gear="1.0" />
    <motor name="rae2" sensor="q_raj2" joint="Right_Shoulder_Roll" role="right_shoulder_roll" group="arms" lower="-1.57" upper="1.74" torque="18.0" axis="0.999999611805 0.0 -0.000881129829" anchor="0.0575 -0.1533 0.219" gear="1.0" />
    <motor name="rae3" sensor="q_raj3" joint="Right_Elbow_Pitch" role="right_elbow_pitch" group="arms" lower="-2.27" upper="2.27" torque="18.0" axis="0.0 1.0 0.0" anchor="0.057749999903 -0.2138 0.218999779718" gear="1.0" />
    <motor name="rae4" sensor="q_raj4" joint="Right_Elbow_Yaw" role="right_elbow_yaw" group="arms" lower="0.0" upper="2.44" torque="18.0" axis="0.000881129829 0.0 0.999999611805" anchor="0.057749999903 -0.3609 0.218999779718" gear="1.0" />
    <motor name="te1" sensor="q_tj1" joint="Waist" role="waist" group="waist" lower="-1.57" upper="1.57" torque="30.0" axis="0.0 0.0 1.0" anchor="0.0625 0.0 -0.1155" gear="1.0" />
    <motor name="lle1" sensor="q_llj1" joint="Left_Hip_Pitch" role="left_hip_pitch" group="legs" lower="-1.8" upper="1.57" torque="45.0" axis="0.0 1.0 0.0" anchor="0.0625 0.106 -0.1155" gear="1.0" />
    <motor name="lle2" sensor="q_llj2" joint="Left_Hip_Roll" role="left_hip_roll" group="legs" lower="-0.2" upper="1.57" torque="30.0" axis="1.0 0.0 0.0" anchor="0.0625 0.106 -0.1355" gear="1.0" />
    <motor name="lle3" sensor="q_llj3" joint="Left_Hip_Yaw" role="left_hip_yaw" group="legs" lower="-1.0" upper="1.0" torque="30.0" axis="0.0 0.0 1.0" anchor="0.0625 0.106 -0.217354" gear="1.0" />
    <motor name="lle4" sensor="q_llj4" joint="Left_Knee_Pitch" role="left_knee" group="legs" lower="0.0" upper="2.34" torque="60.0" axis="0.0 1.0 0.0" anchor="0.0485 0.106 -0.351354" gear="1.0" />
    <motor name="lle5" sensor="q_llj5" joint="Left_Ankle_Pitch" role="left_ankle_pitch" group="legs" lower="-0.87" upper="0.35" torque="20.0" axis="0.0 1.0 0.0" anchor="0.0485 0.106 -0.631354" gear="1.0" />
    <motor name="lle6" sensor="q_llj6" joint="Left_Ankle_Roll" role="left_ankle_roll" group="legs" lower="-0.44" upper="0.44" torque="15.0" axis="1.0 0.0 0.0" anchor="0.0485 0.10625 -0.643354" gear="1.0" />
    <motor name="rle1" sensor="q_rlj1" joint="Right_Hip_Pitch" role="right_hip_pitch" group="legs" lower="-1.8" upper="1.57" torque="45.0" axis="0.0 1.0 0.0" anchor="0.0625 -0.106 -0.1155" gear="1.0" />
    <motor name="rle2" sensor="q_rlj2" joint="Right_Hip_Roll" role="right_hip_roll" group="legs" lower="-1.57" upper="0.2" torque="30.0" axis="1.0 0.0 0.0" anchor="0.0625 -0.106 -0.1355" gear="1.0" />
    <motor name="rle3" sensor="q_rlj3" joint="Right_Hip_Yaw" role="right_hip_yaw" group="legs" lower="-1.0" upper="1.0" torque="30.0" axis="0.0 0.0 1.0" anchor="0.0625 -0.106 -0.217354" gear="1.0" />
    <motor name="rle4" sensor="q_rlj4" joint="Right_Knee_Pitch" role="right_knee" group="legs" lower="0.0" upper="2.34" torque="60.0" axis="0.0 1.0 0.0" anchor="0.0485 -0.106 -0.351354" gear="1.0" />
    <motor name="rle5" sensor="q_rlj5" joint="Right_Ankle_Pitch" role="right_ankle_pitch" group="legs" lower="-0.87" upper="0.35" torque="20.0" axis="0.0 1.0 0.0" anchor="0.0485 -0.106 -0.631354" gear="1.0" />
    <motor name="rle6" sensor="q_rlj6" joint="Right_Ankle_Roll" role="right_ankle_roll" group="legs" lower="-0.44" upper="0.44" torque="15.0" axis="1.0 0.0 0.0" anchor="0.0485 -0.10625 -0.643354" gear="1.0" />
  </motors>
  <constants>
    <constant name="thigh" value="0.236269" />
    <constant name="shin" value="0.28" />
    <constant name="leg" value="0.516269" />
    <constant name="height" value="0.673354" />
    <constant name="hip_width" value="0.212" />
    <constant name="foot_length" value="0.223" />
    <constant name="foot_width" value="0.1" />
    <constant name="toe" value="0.17" />
    <constant name="balance" value="-0.002839" />
    <constant name="arm" value="0.4676" />
    <constant name="arm_drop" value="1.570796" />
  </constants>
  <inputs />
  <states />
  <signals>
    <signal name="shift_end" value="shift_duration" />
    <signal name="wind_end" value="shift_end + wind_duration" />
    <signal name="swing_end" value="wind_end + swing_duration" />
    <signal name="strike_end" value="swing_end + strike_duration" />
    <signal name="follow_end" value="strike_end + follow_duration" />
    <signal name="land_end" value="follow_end + land_duration" />
    <signal name="stand_end" value="land_end + 0.4" />
    <signal name="first_height" value="sqrt(thigh ** 2.0 + shin ** 2.0 + 2.0 * thigh * shin * cos(0))" />
    <signal name="shifted" value="min(time / shift_end, 1.0)" />
  </signals>
  <targets>
    <target name="hip" chain="" held="0" tip="0.0625 0.0 -0.1155" origin="0.0625 0.0 -0.1155" grounded="false" oriented="true" x="smooth((time + 0.02)/max(0.2, 0.02))*line(time, 0.0, 0.0, shift_end, shift_hip_x, wind_end, wind_hip_x, swing_end, wind_hip_x, strike_end, strike_hip_x, follow_end, follow_hip_x, land_end, land_hip_x, stand_end, stance_ahead + land_right_foot_x / 2.0)" y="smooth((time + 0.02)/max(0.2, 0.02))*line(time, 0.0, 0.0, shift_end, shift_hip_y, wind_end, wind_hip_y, strike_end, wind_hip_y, follow_end, follow_hip_y, land_end, land_hip_y, stand_end, land_right_foot_y / 2.0)" z="smooth((time + 0.02)/max(0.2, 0.02))*(line(time, 0.0, 0.0, shift_end, shift_hip_z, wind_end, wind_hip_z, swing_end, wind_hip_z, strike_end, strike_hip_z, follow_end, strike_hip_z, land_end, land_hip_z, stand_end, -0.06 * leg) + (1.0 - shifted) * (first_height - leg))" roll="smooth((time + 0.02)/max(0.2, 0.02))*line(time, 0.0, 0.0, shift_end, shift_hip_roll, wind_end, wind_hip_roll, strike_end, wind_hip_roll, follow_end, follow_hip_roll, land_end, 0.0)" pitch="smooth((time + 0.02)/max(0.2, 0.02))*line(time, 0.0, 0.0, shift_end, 0.0, wind_end, wind_hip_pitch, swing_end, wind_hip_pitch, strike_end, strike_hip_pitch, follow_end, follow_hip_pitch, land_end, land_hip_pitch, stand_end, 0.0)" yaw="0" />
    <target name="left_foot" chain="te1 lle1 lle2 lle3 lle4 lle5 lle6" held="1" tip="0.0485 0.10625 -0.643354" origin="0.0485 0.10625 -0.643354" grounded="true" oriented="true" x="0" y="0" z="0" roll="0" pitch="0" yaw="0" />
    <target name="right_foot" chain="te1 rle1 rle2 rle3 rle4 rle5 rle6" held="1" tip="0.0485 -0.10625 -0.643354" origin="0.0485 -0.10625 -0.643354" grounded="true" oriented="true" x="smooth((time + 0.02)/max(0.2, 0.02))*line(time, 0.0, 0.0, shift_end, 0.0, wind_end, wind_right_foot_x, swing_end, swing_right_foot_x, strike_end, strike_right_foot_x, follow_end, follow_right_foot_x, land_end, land_right_foot_x)" y="smooth((time + 0.02)/max(0.2, 0.02))*line(time, 0.0, 0.0, shift_end, 0.0, wind_end, wind_right_foot_y, swing_end, ball_left + hip_width / 2.0 + aim_left, follow_end, ball_left + hip_width / 2.0 + aim_left, land_end, land_right_foot_y)" z="smooth((time + 0.02)/max(0.2, 0.02))*line(time, 0.0, 0.0, shift_end, 0.0, wind_end, wind_right_foot_z, swing_end, swing_right_foot_z, strike_end, strike_right_foot_z, follow_end, follow_right_foot_z, land_end, 0.0)" roll="0" pitch="smooth((time + 0.02)/max(0.2, 0.02))*line(time, 0.0, 0.0, shift_end, 0.0, wind_end, wind_right_foot_pitch, swing_end, swing_right_foot_pitch, strike_end, strike_right_foot_pitch, follow_end, strike_right_foot_pitch, land_end, 0.0)" yaw="smooth((time + 0.02)/max(0.2, 0.02))*line(time, 0.0, 0.0, wind_end, 0.0, swing_end, aim_yaw, follow_end, aim_yaw, land_end, 0.0)" />
  </targets>
  <drives>
    <drive motor="he1" angle="0" kp="team_kp" kd="team_kd" lead="0" />
    <drive motor="he2" angle="0" kp="team_kp" kd="team_kd" lead="0" />
    <drive motor="lae1" angle="smooth((time + 0.02)/max(0.2, 0.02))*line(time, 0.0, 0, shift_end, 0.0)" kp="team_kp" kd="team_kd" lead="0" />
    <drive motor="lae2" angle="smooth((time + 0.02)/max(0.2, 0.02))*line(time, 0.0, 0, shift_end, 0.6 - arm_drop, land_end, 0.6 - arm_drop, stand_end, 0.3 - arm_drop)" kp="team_kp" kd="team_kd" lead="0" />
    <drive motor="lae3" angle="0" kp="team_kp" kd="team_kd" lead="0" />
    <drive motor="lae4" angle="smooth((time + 0.02)/max(0.2, 0.02))*line(time, 0.0, 0, shift_end, -0.5)" kp="team_kp" kd="team_kd" lead="0" />
    <drive motor="rae1" angle="smooth((time + 0.02)/max(0.2, 0.02))*line(time, 0.0, 0, shift_end, 0.0)" kp="team_kp" kd="team_kd" lead="0" />
    <drive motor="rae2" angle="smooth((time + 0.02)/max(0.2, 0.02))*(line(time, 0.0, 0, shift_end, -(0.6 - arm_drop), land_end, -(0.6 - arm_drop), stand_end, -(0.3 - arm_drop)))" kp="team_kp" kd="team_kd" lead="0" />
    <drive motor="rae3" angle="0" kp="team_kp" kd="team_kd" lead="0" />
    <drive motor="rae4" angle="smooth((time + 0.02)/max(0.2, 0.02))*line(time, 0.0, 0, shift_end, --0.5)" kp="team_kp" kd="team_kd" lead="0" />
    <drive motor="te1" angle="smooth((time + 0.02)/max(0.2, 0.02))*line(time, 0.0, 0, shift_end, 0, wind_end, wind_waist, swing_end, wind_waist, strike_end, strike_waist, follow_end, strike_waist, land_end, 0.0)" kp="team_kp" kd="team_kd" lead="0" />
    <drive motor="lle1" angle="0" kp="team_kp" kd="team_kd" lead="0" />
    <drive motor="lle2" angle="0" kp="team_kp" kd="team_kd" lead="0" />
    <drive motor="lle3" angle="0" kp="team_kp" kd="team_kd" lead="0" />
    <drive motor="lle4" angle="0" kp="team_kp" kd="team_kd" lead="0" />
    <drive motor="lle5" angle="0" kp="team_kp" kd="team_kd" lead="0" />
    <drive motor="lle6" angle="0" kp="team_kp" kd="team_kd" lead="0" />
    <drive motor="rle1" angle="smooth((time + 0.02)/max(0.2, 0.02))*line(time, 0.0, 0.0, swing_end, 0.0, strike_end, strike_right_hip_pitch, follow_end, 0.0)" kp="team_kp" kd="team_kd" lead="0" />
    <drive motor="rle2" angle="0" kp="team_kp" kd="team_kd" lead="0" />
    <drive motor="rle3" angle="0" kp="team_kp" kd="team_kd" lead="0" />
    <drive motor="rle4" angle="smooth((time + 0.02)/max(0.2, 0.02))*line(time, 0.0, 0.0, swing_end, 0.0, strike_end, strike_right_knee, follow_end, 0.0)" kp="team_kp" kd="team_kd" lead="0" />
    <drive motor="rle5" angle="0" kp="team_kp" kd="team_kd" lead="0" />
    <drive motor="rle6" angle="0" kp="team_kp" kd="team_kd" lead="0" />
  </drives>
  <design name="kick"># Shift onto the left leg, draw the right foot back, swing it through the ball and land.
# `--set foot=left` mirrors it, and `--set distance=10` aims for 10 m instead of the furthest.
# Lengths are in metres, angles in radians and times in seconds. x is forward, y left, z up.
version = 1
description = "Kick a still ball along the heading"
ease_in = 0.2
ball_offset = ["ball_forward", "ball_left"]

[task]
name = "kick"
foot = "right"

[search]
budget = 60000
population = 4
trials = 2
spread = 0.06

[parameters]
# The ball's radius and its 3 cm of error keep it clear of the toes.
ball_forward = { min = "toe + 0.15", max = "toe + 0.4", start = "toe + 0.17" }
ball_left = { min = "-hip_width", max = 0, start = "-hip_width/2" }
aim_left = { min = -0.08, max = 0.08, start = 0 }
aim_yaw = { min = -0.4, max = 0.4, start = 0 }
# The standing leg pushes against a tilt, and the foot lands towards a fall.
hip_by_pitch = { min = -1.5, max = 1, start = -0.2 }
hip_by_roll = { min = -1.5, max = 1, start = -0.2 }
ankle_by_speed = { min = -0.5, max = 1.5, start = 0.3 }
ankle_by_sideways = { min = -1, max = 0.5, start = -0.1 }
land_by_speed = { min = -0.2, max = 0.6, start = 0.1 }
land_by_sideways = { min = -0.2, max = 0.6, start = 0.1 }
turn_by_yaw = { min = -1.5, max = 1.5, start = 0 }
stance_ahead = { min = -0.08, max = 0.08, start = 0 }

[states]
forward = { rate = "(vx - forward)/0.06" }
sideways = { rate = "(vy - sideways)/0.06" }
# Where the foot should land. It follows the speed until the foot is down, and then stays.
land_x = { rate = "landing*(land_by_speed*forward - land_x)/0.04" }
land_y = { rate = "landing*(land_by_sideways*sideways - land_y)/0.04" }

[signals]
landing = "steps(time, 0, 0, follow_end, 1, land_end, 0)"
moving = "1 - smooth((time - land_end)/0.6)"
# Another motion may leave the robot crouched, with its feet apart. They stay where they are.
left_x = "shin*sin(left_ankle_pitch_first) + thigh*sin(left_ankle_pitch_first + left_knee_first)"
right_x = "shin*sin(right_ankle_pitch_first) + thigh*sin(right_ankle_pitch_first + right_knee_first)"
first_height = "sqrt(thigh**2 + shin**2 + 2*thigh*shin*cos(left_knee_first))"
left_y = "-first_height*left_ankle_roll_first"
right_y = "first_height*right_ankle_roll_first"
shifted = "min(time/shift_end, 1)"
landed = "clip((time - strike_end)/(land_end - strike_end), 0, 1)"
planted = "1 - clip((time - shift_end)/wind_duration, 0, 1)"

[targets.hip]
feedback.x = "shifted*left_x"
feedback.y = "shifted*left_y"
feedback.z = "(1 - shifted)*(first_height - leg)"
feedback.roll = "moving*hip_by_roll*roll"
feedback.pitch = "moving*hip_by_pitch*pitch"

[targets.left_foot]
yaw = 0
feedback = { x = "left_x", y = "left_y" }

[targets.right_foot]
feedback.x = "land_x + planted*right_x + landed*left_x"
feedback.y = "land_y + planted*right_y + landed*left_y"
feedback.yaw = "moving*turn_by_yaw*yaw"

[[keyframes]]  # bring the weight over the left foot
name = "shift"
duration = { min = 0.1, max = 0.7, start = 0.35 }
targets.hip = { x = {}, y = { start = "0.4*hip_width" }, z = { start = "-0.08*leg" }, roll = {} }
joints = { shoulder_pitch = 0, shoulder_roll = "0.6 - arm_drop", elbow_yaw = -0.5 }

[[keyframes]]  # draw the foot back
name = "wind"
duration = { min = 0.06, max = 0.6, start = 0.3 }
targets.hip = { x = {}, y = { start = "0.45*hip_width" }, z = { start = "-0.08*leg" }, roll = {}, pitch = { start = 0.1 } }
targets.right_foot.x = { min = "-0.9*leg", max = 0, start = "-0.4*leg" }
targets.right_foot.y = {}
targets.right_foot.z = { min = 0, max = "0.8*leg", start = "0.25*leg" }
targets.right_foot.pitch = { min = -0.5, max = 1.8, start = 0.6 }
joints.waist = { min = -1, max = 1, start = 0 }

[[keyframes]]  # swing it to the ball, with the thigh leading
name = "swing"
duration = { min = 0.02, max = 0.3, start = 0.08 }
targets.right_foot.x = { min = "-0.6*leg", max = "0.6*leg", start = 0 }
targets.right_foot.y = "ball_left + hip_width/2 + aim_left"
targets.right_foot.z = { min = 0, max = "0.7*leg", start = "0.18*leg" }
targets.right_foot.pitch = { min = -1, max = 1.5, start = 0.2 }
targets.right_foot.yaw = "aim_yaw"

[[keyframes]]  # and through it; joint angles add to what the targets need
name = "strike"
duration = { min = 0.02, max = 0.3, start = 0.06 }
targets.hip = { x = {}, z = { start = "-0.08*leg" }, pitch = {} }
targets.right_foot.x = { min = 0, max = "leg", start = "0.55*leg" }
targets.right_foot.z = { min = 0, max = "0.7*leg", start = "0.2*leg" }
targets.right_foot.pitch = { min = -1.2, max = 1, start = -0.1 }
joints.right_hip_pitch = { min = -1.5, max = 1.5, start = 0 }
joints.right_knee = { min = -1.5, max = 1.5, start = 0 }
joints.waist = { min = -1, max = 1, start = 0 }

[[keyframes]]  # slow the leg down
name = "follow"
duration = { min = 0.04, max = 0.4, start = 0.12 }
targets.hip = { x = {}, y = { start = "0.35*hip_width" }, roll = {}, pitch = {} }
targets.right_foot.x = { min = "-0.3*leg", max = "0.9*leg", start = "0.4*leg" }
targets.right_foot.z = { min = 0, max = "0.7*leg", start = "0.2*leg" }
joints = { right_hip_pitch = 0, right_knee = 0 }

[[keyframes]]  # put the foot down
name = "land"
duration = { min = 0.06, max = 0.6, start = 0.2 }
targets.hip = { x = {}, y = { start = "0.1*hip_width" }, z = { start = "-0.08*leg" }, roll = 0, pitch = {} }
targets.right_foot = { x = { min = "-0.3*leg", max = "0.6*leg", start = 0 }, y = {}, z = 0, pitch = 0, yaw = 0 }
joints.waist = 0

[[keyframes]]  # stand between the feet
name = "stand"
duration = 0.4
targets.hip = { x = "stance_ahead + land_right_foot_x/2", y = "land_right_foot_y/2", z = "-0.06*leg", pitch = 0 }
joints.shoulder_roll = "0.3 - arm_drop"

[joints]
ankle_pitch = "moving*ankle_by_speed*forward + (1 - moving)*(0.5*pitch + 0.3*forward)"
ankle_roll = "side*moving*ankle_by_sideways*sideways"

[gains]
legs = { kp = 200, kd = 3, lead = { start = 0.7 } }
hip_pitch = { kp = { min = 100, max = 800, start = 400 }, kd = { min = 2, max = 20, start = 10 } }
hip_roll = { kp = 400, kd = 12 }
knee = { kp = { min = 100, max = 800, start = 400 }, kd = { min = 2, max = 14, start = 7 } }
waist = { kp = 200, kd = 5 }
</design>
</motion>

<?xml version='1.0' encoding='utf-8'?>
<motion version="1" robot="T1" server="0.2.1">
  <command>footwork optimize get-up-back --optimizer cmaes --budget 40000 --seed 1</command>
  <outline ease_in="0" duration="stand_end" ball_forward="0" ball_left="0" />
  <parameters>
    <parameter name="stance_lean" value="0.004672667026544286" />
    <parameter name="catch_from" value="0.04407488795788411" />
    <parameter name="catch_lean" value="0.9991983655624523" />
    <parameter name="ankle_by_pitch" value="2.91286367770759" />
    <parameter name="ankle_by_rate" value="0.15898586255501707" />
    <parameter name="ankle_by_speed" value="0.17715201405722203" />
    <parameter name="knee_by_pitch" value="-0.9044535612503743" />
    <parameter name="knee_by_speed" value="0.11359169980603445" />
    <parameter name="hip_by_pitch" value="-0.8097094470547284" />
    <parameter name="hip_by_rate" value="-0.010589139353092414" />
    <parameter name="hip_by_speed" value="0.21808400825148322" />
    <parameter name="ankle_by_roll" value="-0.3807498592740779" />
    <parameter name="knee_by_roll" value="-1.3720384789644986" />
    <parameter name="brace_duration" value="0.11365987988626475" />
    <parameter name="brace_shoulder_pitch" value="-0.37790692508830714" />
    <parameter name="brace_shoulder_roll" value="1.0346158606102192" />
    <parameter name="brace_elbow_yaw" value="-0.8402179418928366" />
    <parameter name="brace_hip_pitch" value="-2.0281187706556336" />
    <parameter name="brace_knee" value="1.028907480737941" />
    <parameter name="brace_ankle_pitch" value="0.43764204093803083" />
    <parameter name="push_duration" value="0.10901195493359417" />
    <parameter name="push_shoulder_pitch" value="1.2453228777735723" />
    <parameter name="push_shoulder_roll" value="1.7656897017472937" />
    <parameter name="push_elbow_yaw" value="0.1872964149248859" />
    <parameter name="push_hip_pitch" value="1.8663925537667665" />
    <parameter name="push_hip_roll" value="0.16654458069344613" />
    <parameter name="push_hip_yaw" value="-0.5306665612006859" />
    <parameter name="push_knee" value="2.5117701929070932" />
    <parameter name="push_ankle_pitch" value="-0.8573729958642129" />
    <parameter name="squat_duration" value="0.11884836591026339" />
    <parameter name="squat_shoulder_pitch" value="-2.0373349325609564" />
    <parameter name="squat_shoulder_roll" value="-1.4955804204441545" />
    <parameter name="squat_hip_pitch" value="-0.1570876181481704" />
    <parameter name="squat_hip_roll" value="-0.3389681153004284" />
    <parameter name="squat_hip_yaw" value="-0.875648764982473" />
    <parameter name="squat_knee" value="2.479731806623226" />
    <parameter name="squat_ankle_pitch" value="0.07388307602180455" />
    <parameter name="rise_duration" value="0.020374736845588" />
    <parameter name="rise_shoulder_pitch" value="0.1758398095106073" />
    <parameter name="rise_hip_pitch" value="-0.4444483971845061" />
    <parameter name="rise_hip_roll" value="-0.058503131202480574" />
    <parameter name="rise_hip_yaw" value="-0.9130783196330549" />
    <parameter name="rise_knee" value="1.1826778667306748" />
    <parameter name="rise_ankle_pitch" value="-0.38701000566788246" />
    <parameter name="legs_kp" value="307.83219192597073" />
    <parameter name="legs_kd" value="3.06295740538146" />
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
  <states>
    <state name="forward" initial="0" rate="(vx - forward)/0.05" />
  </states>
  <signals>
    <signal name="brace_end" value="brace_duration" />
    <signal name="push_end" value="brace_end + push_duration" />
    <signal name="squat_end" value="push_end + squat_duration" />
    <signal name="rise_end" value="squat_end + rise_duration" />
    <signal name="stand_end" value="rise_end + 0.5" />
    <signal name="balancing" value="smooth((time - squat_end - catch_from)/0.1)" />
    <signal name="catching" value="balancing*(1 - smooth((time - rise_end)/0.5))" />
    <signal name="tilt" value="clip(pitch - catch_lean*(1 - smooth((time - squat_end)/(rise_duration + 0.2))), -0.8, 0.8)" />
  </signals>
  <targets />
  <drives>
    <drive motor="he1" angle="0" kp="20.0" kd="0.3" lead="0" />
    <drive motor="he2" angle="0" kp="20.0" kd="0.3" lead="0" />
    <drive motor="lae1" angle="line(time, 0, left_shoulder_pitch_first, brace_end, brace_shoulder_pitch, push_end, push_shoulder_pitch, squat_end, squat_shoulder_pitch, rise_end, rise_shoulder_pitch, stand_end, 0)" kp="40" kd="0.3" lead="0" />
    <drive motor="lae2" angle="line(time, 0, left_shoulder_roll_first, brace_end, brace_shoulder_roll, push_end, push_shoulder_roll, squat_end, squat_shoulder_roll, rise_end, squat_shoulder_roll, stand_end, 0.3 - arm_drop)" kp="40" kd="0.3" lead="0" />
    <drive motor="lae3" angle="line(time, 0, left_elbow_pitch_first, rise_end, left_elbow_pitch_first, stand_end, 0)" kp="40" kd="0.3" lead="0" />
    <drive motor="lae4" angle="line(time, 0, left_elbow_yaw_first, brace_end, brace_elbow_yaw, push_end, push_elbow_yaw, rise_end, push_elbow_yaw, stand_end, -0.5)" kp="40" kd="0.3" lead="0" />
    <drive motor="rae1" angle="line(time, 0, right_shoulder_pitch_first, brace_end, brace_shoulder_pitch, push_end, push_shoulder_pitch, squat_end, squat_shoulder_pitch, rise_end, rise_shoulder_pitch, stand_end, 0)" kp="40" kd="0.3" lead="0" />
    <drive motor="rae2" angle="line(time, 0, right_shoulder_roll_first, brace_end, -brace_shoulder_roll, push_end, -push_shoulder_roll, squat_end, -squat_shoulder_roll, rise_end, -squat_shoulder_roll, stand_end, -(0.3 - arm_drop))" kp="40" kd="0.3" lead="0" />
    <drive motor="rae3" angle="line(time, 0, right_elbow_pitch_first, rise_end, right_elbow_pitch_first, stand_end, 0)" kp="40" kd="0.3" lead="0" />
    <drive motor="rae4" angle="line(time, 0, right_elbow_yaw_first, brace_end, -brace_elbow_yaw, push_end, -push_elbow_yaw, rise_end, -push_elbow_yaw, stand_end, -(-0.5))" kp="40" kd="0.3" lead="0" />
    <drive motor="te1" angle="0" kp="150.0" kd="2.0" lead="0" />
    <drive motor="lle1" angle="line(time, 0, left_hip_pitch_first, brace_end, brace_hip_pitch, push_end, push_hip_pitch, squat_end, squat_hip_pitch, rise_end, rise_hip_pitch, stand_end, -0.25) + catching*(hip_by_pitch*tilt + hip_by_rate*pitch_rate + hip_by_speed*forward)" kp="legs_kp" kd="legs_kd" lead="0" />
    <drive motor="lle2" angle="line(time, 0, left_hip_roll_first, brace_end, left_hip_roll_first, push_end, push_hip_roll, squat_end, squat_hip_roll, rise_end, rise_hip_roll, stand_end, 0)" kp="legs_kp" kd="legs_kd" lead="0" />
    <drive motor="lle3" angle="line(time, 0, left_hip_yaw_first, brace_end, left_hip_yaw_first, push_end, push_hip_yaw, squat_end, squat_hip_yaw, rise_end, rise_hip_yaw, stand_end, 0)" kp="legs_kp" kd="legs_kd" lead="0" />
    <drive motor="lle4" angle="line(time, 0, left_knee_first, brace_end, brace_knee, push_end, push_knee, squat_end, squat_knee, rise_end, rise_knee, stand_end, 0.5) + catching*(knee_by_pitch*tilt + knee_by_speed*forward + (1)*knee_by_roll*roll)" kp="legs_kp" kd="legs_kd" lead="0" />
    <drive motor="lle5" angle="line(time, 0, left_ankle_pitch_first, brace_end, brace_ankle_pitch, push_end, push_ankle_pitch, squat_end, squat_ankle_pitch, rise_end, rise_ankle_pitch, stand_end, stance_lean - 0.25) + catching*(ankle_by_pitch*tilt + ankle_by_rate*pitch_rate + ankle_by_speed*forward) + (balancing - catching)*(0.5*tilt + 0.3*forward)" kp="legs_kp" kd="legs_kd" lead="0" />
    <drive motor="lle6" angle="(1)*catching*ankle_by_roll*roll" kp="legs_kp" kd="legs_kd" lead="0" />
    <drive motor="rle1" angle="line(time, 0, right_hip_pitch_first, brace_end, brace_hip_pitch, push_end, push_hip_pitch, squat_end, squat_hip_pitch, rise_end, rise_hip_pitch, stand_end, -0.25) + catching*(hip_by_pitch*tilt + hip_by_rate*pitch_rate + hip_by_speed*forward)" kp="legs_kp" kd="legs_kd" lead="0" />
    <drive motor="rle2" angle="line(time, 0, right_hip_roll_first, brace_end, right_hip_roll_first, push_end, -push_hip_roll, squat_end, -squat_hip_roll, rise_end, -rise_hip_roll, stand_end, 0)" kp="legs_kp" kd="legs_kd" lead="0" />
    <drive motor="rle3" angle="line(time, 0, right_hip_yaw_first, brace_end, right_hip_yaw_first, push_end, -push_hip_yaw, squat_end, -squat_hip_yaw, rise_end, -rise_hip_yaw, stand_end, 0)" kp="legs_kp" kd="legs_kd" lead="0" />
    <drive motor="rle4" angle="line(time, 0, right_knee_first, brace_end, brace_knee, push_end, push_knee, squat_end, squat_knee, rise_end, rise_knee, stand_end, 0.5) + catching*(knee_by_pitch*tilt + knee_by_speed*forward + (-1)*knee_by_roll*roll)" kp="legs_kp" kd="legs_kd" lead="0" />
    <drive motor="rle5" angle="line(time, 0, right_ankle_pitch_first, brace_end, brace_ankle_pitch, push_end, push_ankle_pitch, squat_end, squat_ankle_pitch, rise_end, rise_ankle_pitch, stand_end, stance_lean - 0.25) + catching*(ankle_by_pitch*tilt + ankle_by_rate*pitch_rate + ankle_by_speed*forward) + (balancing - catching)*(0.5*tilt + 0.3*forward)" kp="legs_kp" kd="legs_kd" lead="0" />
    <drive motor="rle6" angle="-((-1)*catching*ankle_by_roll*roll)" kp="legs_kp" kd="legs_kd" lead="0" />
  </drives>
  <design name="get-up-back"># Sit up against the arms, pull the feet under the hips, tip forward onto them and rise.
# A joint's name without a side means both, mirrored. Angles are in radians, times in seconds.
version = 1
description = "Get up from lying on the back"

[task]
name = "get-up"
side = "back"

[search]
budget = 60000
population = 48
trials = 2
spread = 0.15

[parameters]
stance_lean = { min = -0.2, max = 0.2, start = 0, spread = 0.02 }
# While rising, ankles, knees and hips push against a tilt, and against its rate.
catch_from = { min = -0.3, max = 0.3, start = 0 }
catch_lean = { min = -0.5, max = 1, start = 0.2, spread = 0.1 }
ankle_by_pitch = { min = -1, max = 3, start = 0.5, spread = 0.3 }
ankle_by_rate = { min = -0.2, max = 0.5, start = 0.05, spread = 0.05 }
ankle_by_speed = { min = -1, max = 2, start = 0.3, spread = 0.2 }
knee_by_pitch = { min = -2, max = 2, start = 0, spread = 0.3 }
knee_by_speed = { min = -2, max = 2, start = 0, spread = 0.2 }
hip_by_pitch = { min = -2, max = 2, start = 0, spread = 0.3 }
hip_by_rate = { min = -0.2, max = 0.2, start = 0, spread = 0.03 }
hip_by_speed = { min = -2, max = 2, start = 0, spread = 0.2 }
ankle_by_roll = { min = -1, max = 2, start = 0.3, spread = 0.2 }
knee_by_roll = { min = -3, max = 3, start = 0, spread = 0.3 }

[states]
forward = { rate = "(vx - forward)/0.05" }

[signals]
balancing = "smooth((time - squat_end - catch_from)/0.1)"
catching = "balancing*(1 - smooth((time - rise_end)/0.5))"
tilt = "clip(pitch - catch_lean*(1 - smooth((time - squat_end)/(rise_duration + 0.2))), -0.8, 0.8)"

[[keyframes]]  # reach behind and swing the legs up
name = "brace"
duration = { min = 0.02, max = 0.7, start = 0.15, spread = 0.06 }
joints.shoulder_pitch = { start = 1.2 }
joints.shoulder_roll = { start = -1.0 }
joints.elbow_yaw = { start = -1.0 }
joints.hip_pitch = { start = -1.2 }
joints.knee = { start = 1.2 }
joints.ankle_pitch = { start = 0 }

[[keyframes]]  # push off the floor as the feet come down close to the hips
name = "push"
duration = { min = 0.02, max = 0.7, start = 0.15, spread = 0.06 }
joints.shoulder_pitch = { start = 1.2 }
joints.shoulder_roll = { start = -1.5 }
joints.elbow_yaw = { start = 0 }
joints.hip_pitch = { start = -0.4 }
joints.hip_roll = { start = 0.1 }
joints.hip_yaw = { start = 0 }
joints.knee = { start = 2.2 }
joints.ankle_pitch = { start = -0.5 }

[[keyframes]]  # fold forward over the feet
name = "squat"
duration = { min = 0.02, max = 0.7, start = 0.2, spread = 0.06 }
joints.shoulder_pitch = { start = -0.5 }
joints.shoulder_roll = { start = -1.3 }
joints.hip_pitch = { start = -1.7 }
joints.hip_roll = { start = 0.1 }
joints.hip_yaw = { start = 0 }
joints.knee = { start = 2.2 }
joints.ankle_pitch = { start = -0.85 }

[[keyframes]]  # straighten up
name = "rise"
duration = { min = 0.02, max = 0.7, start = 0.3, spread = 0.06 }
joints.shoulder_pitch = { start = -0.5 }
joints.hip_pitch = { start = -0.6 }
joints.hip_roll = { start = 0.05 }
joints.hip_yaw = { start = 0 }
joints.knee = { start = 0.9 }
joints.ankle_pitch = { start = -0.45 }

[[keyframes]]  # the stance that every built-in motion ends in
name = "stand"
duration = 0.5
joints = { hip_pitch = -0.25, hip_roll = 0, hip_yaw = 0, knee = 0.5, ankle_pitch = "stance_lean - 0.25", shoulder_pitch = 0, shoulder_roll = "0.3 - arm_drop", elbow_pitch = 0, elbow_yaw = -0.5 }

[joints]
hip_pitch = "catching*(hip_by_pitch*tilt + hip_by_rate*pitch_rate + hip_by_speed*forward)"
knee = "catching*(knee_by_pitch*tilt + knee_by_speed*forward + side*knee_by_roll*roll)"
ankle_pitch = """catching*(ankle_by_pitch*tilt + ankle_by_rate*pitch_rate + ankle_by_speed*forward) \
    + (balancing - catching)*(0.5*tilt + 0.3*forward)"""
ankle_roll = "side*catching*ankle_by_roll*roll"

[gains]
legs = { kp = { min = 100, max = 400, start = 200 }, kd = { min = 1.5, max = 3.6, start = 3 } }
arms.kp = 40
</design>
</motion>

<?xml version='1.0' encoding='utf-8'?>
<motion version="1" robot="T1" server="0.2.1">
  <command>footwork optimize get-up-back --optimizer cmaes --budget 40000 --seed 1
footwork optimize get-up-back --optimizer cmaes --budget 20000 --seed 2 --start back1 --set search.trials=4
footwork optimize get-up-back --optimizer cmaes --budget 25000 --seed 3 --start back2 --set search.trials=3</command>
  <outline ease_in="0" duration="stand_end" ball_forward="0" ball_left="0" />
  <parameters>
    <parameter name="stance_lean" value="0.0020078220614385064" />
    <parameter name="catch_from" value="0.023239516183974913" />
    <parameter name="catch_lean" value="0.9860154508631164" />
    <parameter name="ankle_by_pitch" value="2.4003706432683773" />
    <parameter name="ankle_by_rate" value="0.12086650991700876" />
    <parameter name="ankle_by_speed" value="0.3400644297574559" />
    <parameter name="knee_by_pitch" value="-0.449717120380787" />
    <parameter name="knee_by_speed" value="-0.16595648159395873" />
    <parameter name="hip_by_pitch" value="-0.7476907665158146" />
    <parameter name="hip_by_rate" value="0.003797882890541792" />
    <parameter name="hip_by_speed" value="0.3293494285086988" />
    <parameter name="ankle_by_roll" value="0.06875816049191838" />
    <parameter name="knee_by_roll" value="-1.067869426538391" />
    <parameter name="brace_duration" value="0.13699770580378873" />
    <parameter name="brace_shoulder_pitch" value="-0.146200049013125" />
    <parameter name="brace_shoulder_roll" value="1.6250214322692638" />
    <parameter name="brace_elbow_yaw" value="-0.011814109119066551" />
    <parameter name="brace_hip_pitch" value="-2.0985762924079725" />
    <parameter name="brace_knee" value="1.1493823032822776" />
    <parameter name="brace_ankle_pitch" value="-0.16182640778776405" />
    <parameter name="push_duration" value="0.06778584215089928" />
    <parameter name="push_shoulder_pitch" value="1.40253639228284" />
    <parameter name="push_shoulder_roll" value="1.7106193983393656" />
    <parameter name="push_elbow_yaw" value="0.22220990606258462" />
    <parameter name="push_hip_pitch" value="1.6022945972253098" />
    <parameter name="push_hip_roll" value="0.45553300665500973" />
    <parameter name="push_hip_yaw" value="-0.9610159002679884" />
    <parameter name="push_knee" value="2.4881889993052906" />
    <parameter name="push_ankle_pitch" value="-0.6574211439773389" />
    <parameter name="squat_duration" value="0.10055242435639658" />
    <parameter name="squat_shoulder_pitch" value="-3.606465009050992" />
    <parameter name="squat_shoulder_roll" value="0.19528979373731992" />
    <parameter name="squat_hip_pitch" value="0.3732085581021528" />
    <parameter name="squat_hip_roll" value="-0.28769397754517134" />
    <parameter name="squat_hip_yaw" value="-0.7004053626693622" />
    <parameter name="squat_knee" value="2.6134465856082456" />
    <parameter name="squat_ankle_pitch" value="0.14360836741937924" />
    <parameter name="rise_duration" value="0.02605241288609946" />
    <parameter name="rise_shoulder_pitch" value="-0.6530479498836703" />
    <parameter name="rise_hip_pitch" value="-0.3279456818644293" />
    <parameter name="rise_hip_roll" value="-0.058362340894434914" />
    <parameter name="rise_hip_yaw" value="-0.8777449732732325" />
    <parameter name="rise_knee" value="1.2382282175643664" />
    <parameter name="rise_ankle_pitch" value="-0.32783694667890356" />
    <parameter name="legs_kp" value="276.224074768419" />
    <parameter name="legs_kd" value="2.751650537305597" />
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
enough = 0.7
push = 0.12

[search]
budget = 60000
population = 48
trials = 3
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

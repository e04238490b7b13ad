<?xml version='1.0' encoding='utf-8'?>
<motion version="1" robot="T1" server="0.2.1">
  <command>footwork optimize lax.toml --optimizer cmaes --budget 12 --seed 0 --score score.py:low --set seconds=0.2</command>
  <outline ease_in="0.1" duration="0" ball_forward="0" ball_left="0" />
  <parameters>
    <parameter name="hips" value="0.19991447140497498" />
    <parameter name="ankles" value="-0.15810525490616645" />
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
  <signals />
  <targets />
  <drives>
    <drive motor="he1" angle="0" kp="20.0" kd="0.3" lead="0" />
    <drive motor="he2" angle="0" kp="20.0" kd="0.3" lead="0" />
    <drive motor="lae1" angle="0" kp="20.0" kd="0.3" lead="0" />
    <drive motor="lae2" angle="0" kp="20.0" kd="0.3" lead="0" />
    <drive motor="lae3" angle="0" kp="20.0" kd="0.3" lead="0" />
    <drive motor="lae4" angle="0" kp="20.0" kd="0.3" lead="0" />
    <drive motor="rae1" angle="0" kp="20.0" kd="0.3" lead="0" />
    <drive motor="rae2" angle="0" kp="20.0" kd="0.3" lead="0" />
    <drive motor="rae3" angle="0" kp="20.0" kd="0.3" lead="0" />
    <drive motor="rae4" angle="0" kp="20.0" kd="0.3" lead="0" />
    <drive motor="te1" angle="0" kp="150.0" kd="2.0" lead="0" />
    <drive motor="lle1" angle="hips" kp="150.0" kd="2.0" lead="0" />
    <drive motor="lle2" angle="0" kp="150.0" kd="2.0" lead="0" />
    <drive motor="lle3" angle="0" kp="150.0" kd="2.0" lead="0" />
    <drive motor="lle4" angle="0" kp="150.0" kd="2.0" lead="0" />
    <drive motor="lle5" angle="ankles" kp="150.0" kd="2.0" lead="0" />
    <drive motor="lle6" angle="0" kp="150.0" kd="2.0" lead="0" />
    <drive motor="rle1" angle="hips" kp="150.0" kd="2.0" lead="0" />
    <drive motor="rle2" angle="0" kp="150.0" kd="2.0" lead="0" />
    <drive motor="rle3" angle="0" kp="150.0" kd="2.0" lead="0" />
    <drive motor="rle4" angle="0" kp="150.0" kd="2.0" lead="0" />
    <drive motor="rle5" angle="ankles" kp="150.0" kd="2.0" lead="0" />
    <drive motor="rle6" angle="0" kp="150.0" kd="2.0" lead="0" />
  </drives>
  <design name="lax.toml"># The first release took a start outside its bounds.
version = 1
ease_in = 0.1

[task]
name = "free"
seconds = 0.2

[search]
budget = 30
population = 6

[parameters]
hips = { min = -0.6, max = 0.2, start = 0.3 }
ankles = { min = -0.3, max = "0.3 - hips/10", start = 0 }

[joints]
hip_pitch = "hips"
ankle_pitch = "ankles"
</design>
</motion>

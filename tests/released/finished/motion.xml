<?xml version='1.0' encoding='utf-8'?>
<motion version="1" robot="T1" server="0.2.1">
  <command>footwork optimize walk --optimizer cmaes --budget 400 --seed 0</command>
  <outline ease_in="0.15" duration="0" ball_forward="0" ball_left="0" />
  <parameters>
    <parameter name="rate" value="2.9286271501367853" />
    <parameter name="speed" value="0.6420747436982961" />
    <parameter name="ramp" value="1.0722898326819836" />
    <parameter name="duty" value="0.5091759745842546" />
    <parameter name="crouch" value="0.05458685055904779" />
    <parameter name="clearance" value="0.05197808668478811" />
    <parameter name="early_lift" value="0.07902378011249889" />
    <parameter name="square_lift" value="0.016530186436878203" />
    <parameter name="slope" value="0.005242101803651519" />
    <parameter name="trail" value="-0.010415907643876038" />
    <parameter name="swing_out" value="-0.0018734060538366515" />
    <parameter name="push_off" value="-0.009237534044035739" />
    <parameter name="late_push" value="0.0016321549059693588" />
    <parameter name="overreach" value="-0.04498349058134565" />
    <parameter name="ahead" value="-0.013147666433865696" />
    <parameter name="ahead_by_speed" value="-0.004693522761357427" />
    <parameter name="width" value="-0.0077938897400203905" />
    <parameter name="lean" value="0.09752171043683328" />
    <parameter name="lean_later" value="-0.002679854638712398" />
    <parameter name="rate_at_first" value="-0.12568343935816073" />
    <parameter name="duty_at_first" value="0.015384709461345944" />
    <parameter name="ahead_at_first" value="-0.005970728523944396" />
    <parameter name="toe_down" value="0.03124046011348247" />
    <parameter name="toe_off" value="0.10893423446739448" />
    <parameter name="toe_in_swing" value="-0.044814719270514614" />
    <parameter name="toe_in_stance" value="0.04218350598611875" />
    <parameter name="toe_out" value="0.005208964571872976" />
    <parameter name="rock" value="0.01795332524560228" />
    <parameter name="late_rock" value="0.003746075730381715" />
    <parameter name="twist" value="0.035075597625003785" />
    <parameter name="late_twist" value="-0.025375408764592045" />
    <parameter name="waist_swing" value="-0.031064253912670203" />
    <parameter name="late_waist" value="0.04785834121756627" />
    <parameter name="arm_swing" value="0.14399540157892332" />
    <parameter name="arm_out" value="0.3540318608065066" />
    <parameter name="arm_shift" value="0.2830612786040838" />
    <parameter name="arm_forward" value="0.20694325133382252" />
    <parameter name="elbow_bend" value="1.6989517558375145" />
    <parameter name="hip_sin" value="-0.007561748223015585" />
    <parameter name="hip_cos" value="-0.02204802459062305" />
    <parameter name="hip_sin2" value="-0.004995937928489069" />
    <parameter name="hip_cos2" value="-0.005154527242891893" />
    <parameter name="knee_sin" value="-0.0013901433356799942" />
    <parameter name="knee_cos" value="0.017024865186688998" />
    <parameter name="knee_sin2" value="0.011681559802871222" />
    <parameter name="knee_cos2" value="0.05467505208415657" />
    <parameter name="ankle_sin" value="0.020065633868652677" />
    <parameter name="ankle_cos" value="0.020723073779732704" />
    <parameter name="ankle_sin2" value="0.02702149055460823" />
    <parameter name="ankle_cos2" value="-0.0027139277307545173" />
    <parameter name="step_by_speed" value="0.19921056790094094" />
    <parameter name="step_by_pitch" value="0.566915100571397" />
    <parameter name="side_by_speed" value="0.22827430603259624" />
    <parameter name="side_by_roll" value="0.48077383400517554" />
    <parameter name="give" value="1.0098817604864512" />
    <parameter name="side_give" value="0.8821239136051804" />
    <parameter name="drive_by_pitch" value="2.48707725275852" />
    <parameter name="drive_by_roll" value="1.9711957516675715" />
    <parameter name="hip_by_pitch" value="-0.17817977294559872" />
    <parameter name="hip_by_pitch_rate" value="-0.009368025848810302" />
    <parameter name="hip_by_roll" value="-0.07216647328740966" />
    <parameter name="hip_by_roll_rate" value="0.009857601969326474" />
    <parameter name="hip_by_yaw" value="0.020207972069619107" />
    <parameter name="hip_by_yaw_rate" value="0.0014528928635263172" />
    <parameter name="push_by_rise" value="-0.0007378634004892304" />
    <parameter name="rate_by_pitch" value="-0.37002513141550875" />
    <parameter name="ankle_by_pitch" value="0.03305408295197054" />
    <parameter name="ankle_by_speed" value="-0.030083472650965004" />
    <parameter name="level_by_pitch" value="1.3311192807635723" />
    <parameter name="level_by_roll" value="0.11830208232392136" />
    <parameter name="turn_by_yaw" value="0.2625796635037405" />
    <parameter name="aim_by_drift" value="0.1536822328386854" />
    <parameter name="smoothing" value="0.07586683928829738" />
    <parameter name="legs_lead" value="0.7060552899097534" />
    <parameter name="hip_pitch_kp" value="458.5272356626556" />
    <parameter name="hip_pitch_kd" value="12.054618381576953" />
    <parameter name="knee_kp" value="334.57532344254344" />
    <parameter name="knee_kd" value="9.43961140348056" />
    <parameter name="ankle_pitch_kp" value="143.6464638396617" />
    <parameter name="ankle_roll_kp" value="68.5864968958225" />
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
    <state name="hip_phase" initial="0" rate="2*pi*cadence + 2*sin(left_foot_phase - hip_phase - 0)" />
    <state name="left_foot_phase" initial="0" rate="2*pi*cadence + 2*sin(right_foot_phase - left_foot_phase + pi) + 2*sin(hip_phase - left_foot_phase + 0)" />
    <state name="right_foot_phase" initial="pi" rate="2*pi*cadence + 2*sin(left_foot_phase - right_foot_phase - pi)" />
    <state name="forward" initial="0" rate="(vx - forward)/smoothing" />
    <state name="sideways" initial="0" rate="(vy - sideways)/smoothing" />
    <state name="left_foot_along" initial="0" rate="left_foot_flying*left_foot_covered*(step - left_foot_along)/0.02 - (1 - left_foot_flying)*(pace + give*too_fast + drive_by_pitch*tilt)" />
    <state name="left_foot_across" initial="0" rate="left_foot_flying*left_foot_covered*(side_step - left_foot_across)/0.02 - (1 - left_foot_flying)*(side_give*sideways - drive_by_roll*roll)" />
    <state name="right_foot_along" initial="0" rate="right_foot_flying*right_foot_covered*(step - right_foot_along)/0.02 - (1 - right_foot_flying)*(pace + give*too_fast + drive_by_pitch*tilt)" />
    <state name="right_foot_across" initial="0" rate="right_foot_flying*right_foot_covered*(side_step - right_foot_across)/0.02 - (1 - right_foot_flying)*(side_give*sideways - drive_by_roll*roll)" />
  </states>
  <signals>
    <signal name="go" value="sin(pi/2*min(time/ramp, 1))" />
    <signal name="pace" value="go*speed" />
    <signal name="cadence" value="rate + (1 - go)*rate_at_first + rate_by_pitch*clip(tilt, -0.2, 0.2)" />
    <signal name="share" value="duty + (1 - go)*duty_at_first" />
    <signal name="posture" value="lean + go*lean_later" />
    <signal name="on_ground" value="share/cadence" />
    <signal name="too_fast" value="forward - pace" />
    <signal name="tilt" value="pitch - posture" />
    <signal name="step" value="pace*(on_ground/2 + ahead_by_speed) + step_by_speed*too_fast + step_by_pitch*tilt" />
    <signal name="side_step" value="side_by_speed*sideways - side_by_roll*roll" />
    <signal name="sin1" value="go*sin(hip_phase)" />
    <signal name="cos1" value="go*cos(hip_phase)" />
    <signal name="sin2" value="go*sin(2*hip_phase)" />
    <signal name="cos2" value="go*cos(2*hip_phase)" />
    <signal name="turn" value="clip(-turn_by_yaw*(yaw + aim_by_drift*clip(y, -1, 1)), -0.3, 0.3)" />
    <signal name="left_foot_ground" value="stance(left_foot_phase, share)" />
    <signal name="left_foot_air" value="swing(left_foot_phase, share)" />
    <signal name="left_foot_fore" value="sweep(left_foot_phase, share)" />
    <signal name="left_foot_landing" value="(1 + left_foot_fore)/2" />
    <signal name="left_foot_covered" value="1 - (1 - smooth(left_foot_air + 0.02*cadence/(1 - share)))/(1.000001 - smooth(left_foot_air))" />
    <signal name="left_foot_flying" value="min(1e6*left_foot_air, 1)" />
    <signal name="right_foot_ground" value="stance(right_foot_phase, share)" />
    <signal name="right_foot_air" value="swing(right_foot_phase, share)" />
    <signal name="right_foot_fore" value="sweep(right_foot_phase, share)" />
    <signal name="right_foot_landing" value="(1 + right_foot_fore)/2" />
    <signal name="right_foot_covered" value="1 - (1 - smooth(right_foot_air + 0.02*cadence/(1 - share)))/(1.000001 - smooth(right_foot_air))" />
    <signal name="right_foot_flying" value="min(1e6*right_foot_air, 1)" />
  </signals>
  <targets>
    <target name="hip" chain="" held="0" tip="0.0625 0.0 -0.1155" origin="0.0625 0.0 -0.1155" grounded="false" oriented="true" x="0" y="0" z="-crouch*smooth(time/0.4) + push_by_rise*vz" roll="rock*sin(hip_phase) + late_rock*cos(hip_phase) + hip_by_roll*roll + hip_by_roll_rate*roll_rate" pitch="posture + hip_by_pitch*tilt + hip_by_pitch_rate*pitch_rate" yaw="go*(twist*cos(hip_phase) + late_twist*sin(hip_phase)) + hip_by_yaw*clip(yaw, -0.4, 0.4) + hip_by_yaw_rate*yaw_rate" />
    <target name="left_foot" chain="te1 lle1 lle2 lle3 lle4 lle5 lle6" held="1" tip="0.0485 0.10625 -0.643354" origin="0.0485 0.10625 -0.643354" grounded="true" oriented="true" x="ahead + (1 - go)*ahead_at_first + left_foot_along - go*trail*sin(pi*left_foot_air) - overreach*pace*on_ground/2*sin(2*pi*left_foot_air)" y="(1)*(width + swing_out*sin(pi*left_foot_air)) + left_foot_across" z="clearance*(sin(pi*left_foot_air) + early_lift*sin(2*pi*left_foot_air) + square_lift*sin(3*pi*left_foot_air)) - push_off*sin(pi*left_foot_ground) + late_push*sin(2*pi*left_foot_ground) + go*slope*left_foot_fore + left_foot_landing*(level_by_pitch*left_foot_along*tilt - level_by_roll*((1)*hip_width/2 + left_foot_across)*roll)" roll="0" pitch="toe_down - go*toe_off*left_foot_fore + toe_in_swing*sin(pi*left_foot_air) + toe_in_stance*sin(pi*left_foot_ground) + ankle_by_pitch*tilt + ankle_by_speed*too_fast - left_foot_landing*level_by_pitch*tilt" yaw="turn*left_foot_fore + (1)*toe_out" />
    <target name="right_foot" chain="te1 rle1 rle2 rle3 rle4 rle5 rle6" held="1" tip="0.0485 -0.10625 -0.643354" origin="0.0485 -0.10625 -0.643354" grounded="true" oriented="true" x="ahead + (1 - go)*ahead_at_first + right_foot_along - go*trail*sin(pi*right_foot_air) - overreach*pace*on_ground/2*sin(2*pi*right_foot_air)" y="(-1)*(width + swing_out*sin(pi*right_foot_air)) + right_foot_across" z="clearance*(sin(pi*right_foot_air) + early_lift*sin(2*pi*right_foot_air) + square_lift*sin(3*pi*right_foot_air)) - push_off*sin(pi*right_foot_ground) + late_push*sin(2*pi*right_foot_ground) + go*slope*right_foot_fore + right_foot_landing*(level_by_pitch*right_foot_along*tilt - level_by_roll*((-1)*hip_width/2 + right_foot_across)*roll)" roll="0" pitch="toe_down - go*toe_off*right_foot_fore + toe_in_swing*sin(pi*right_foot_air) + toe_in_stance*sin(pi*right_foot_ground) + ankle_by_pitch*tilt + ankle_by_speed*too_fast - right_foot_landing*level_by_pitch*tilt" yaw="turn*right_foot_fore + (-1)*toe_out" />
  </targets>
  <drives>
    <drive motor="he1" angle="0" kp="20.0" kd="0.3" lead="0" />
    <drive motor="he2" angle="0" kp="20.0" kd="0.3" lead="0" />
    <drive motor="lae1" angle="-arm_forward + (1)*go*arm_swing*cos(hip_phase + arm_shift)" kp="40" kd="0.3" lead="0" />
    <drive motor="lae2" angle="arm_out - arm_drop" kp="40" kd="0.3" lead="0" />
    <drive motor="lae3" angle="0" kp="40" kd="0.3" lead="0" />
    <drive motor="lae4" angle="-elbow_bend" kp="40" kd="0.3" lead="0" />
    <drive motor="rae1" angle="-arm_forward + (-1)*go*arm_swing*cos(hip_phase + arm_shift)" kp="40" kd="0.3" lead="0" />
    <drive motor="rae2" angle="-(arm_out - arm_drop)" kp="40" kd="0.3" lead="0" />
    <drive motor="rae3" angle="0" kp="40" kd="0.3" lead="0" />
    <drive motor="rae4" angle="-(-elbow_bend)" kp="40" kd="0.3" lead="0" />
    <drive motor="te1" angle="waist_swing*cos1 + late_waist*sin1" kp="200" kd="5" lead="0" />
    <drive motor="lle1" angle="(1)*(hip_sin*sin1 + hip_cos*cos1) + hip_sin2*sin2 + hip_cos2*cos2" kp="hip_pitch_kp" kd="hip_pitch_kd" lead="legs_lead" />
    <drive motor="lle2" angle="0" kp="hip_pitch_kp" kd="hip_pitch_kd" lead="legs_lead" />
    <drive motor="lle3" angle="0" kp="150" kd="2" lead="legs_lead" />
    <drive motor="lle4" angle="(1)*(knee_sin*sin1 + knee_cos*cos1) + knee_sin2*sin2 + knee_cos2*cos2" kp="knee_kp" kd="knee_kd" lead="legs_lead" />
    <drive motor="lle5" angle="(1)*(ankle_sin*sin1 + ankle_cos*cos1) + ankle_sin2*sin2 + ankle_cos2*cos2" kp="ankle_pitch_kp" kd="2" lead="legs_lead" />
    <drive motor="lle6" angle="0" kp="ankle_roll_kp" kd="2" lead="legs_lead" />
    <drive motor="rle1" angle="(-1)*(hip_sin*sin1 + hip_cos*cos1) + hip_sin2*sin2 + hip_cos2*cos2" kp="hip_pitch_kp" kd="hip_pitch_kd" lead="legs_lead" />
    <drive motor="rle2" angle="0" kp="hip_pitch_kp" kd="hip_pitch_kd" lead="legs_lead" />
    <drive motor="rle3" angle="0" kp="150" kd="2" lead="legs_lead" />
    <drive motor="rle4" angle="(-1)*(knee_sin*sin1 + knee_cos*cos1) + knee_sin2*sin2 + knee_cos2*cos2" kp="knee_kp" kd="knee_kd" lead="legs_lead" />
    <drive motor="rle5" angle="(-1)*(ankle_sin*sin1 + ankle_cos*cos1) + ankle_sin2*sin2 + ankle_cos2*cos2" kp="ankle_pitch_kp" kd="2" lead="legs_lead" />
    <drive motor="rle6" angle="0" kp="ankle_roll_kp" kd="2" lead="legs_lead" />
  </drives>
  <design name="walk"># A fast straight walk. Two feet and the hip follow oscillators; feedback places each step.
# Lengths are in metres, angles in radians and times in seconds. x is forward, y left, z up.
version = 1
description = "Walk forward as fast as possible"
ease_in = 0.15

[task]
name = "walk"
push = 0.3

[search]
budget = 30000
population = 24

[parameters]
# A step must be quicker than the body falls, which takes about sqrt(height / g) = 0.25 s.
rate = { min = 1.5, max = 5, start = 3, spread = 0.2 }
speed = { min = 0, max = "9*leg", start = "2*leg", spread = 0.25 }
ramp = { min = 0.3, max = 2.5, start = 1.2, spread = 0.15 }
duty = { min = 0.2, max = 0.7, start = 0.5, spread = 0.025 }
# Bent knees leave room for the stride, and the foot may rise only as far as they can fold.
crouch = { min = "0.03*leg", max = "0.4*leg", start = "0.08*leg", spread = 0.012 }
clearance = { min = "0.04*leg", max = "0.55*leg - crouch", start = "0.1*leg", spread = 0.008 }
early_lift = { min = -1.2, max = 0.6, start = 0, spread = 0.1 }
square_lift = { min = -0.6, max = 0.6, start = 0, spread = 0.05 }
slope = { min = "-0.15*leg", max = "0.15*leg", start = 0, spread = 0.004 }
trail = { min = "-0.4*leg", max = "0.4*leg", start = 0, spread = 0.01 }
swing_out = { min = "-0.1*leg", max = "0.1*leg", start = 0, spread = 0.004 }
push_off = { min = "-0.1*leg", max = "0.2*leg", start = 0, spread = 0.005 }
late_push = { min = "-0.1*leg", max = "0.1*leg", start = 0, spread = 0.004 }
overreach = { min = -0.6, max = 0.6, start = 0, spread = 0.08 }
# The feet start out under the centre of mass, and move back as the robot speeds up.
ahead = { min = "-0.3*leg", max = "0.2*leg", start = "balance", spread = 0.01 }
ahead_by_speed = { min = -0.15, max = 0.05, start = 0, spread = 0.01 }
width = { min = "-0.4*hip_width", max = "0.2*hip_width", start = "-0.1*hip_width" }
lean = { min = -0.2, max = 0.7, start = 0.05, spread = 0.04 }
# What changes between the first step and full speed.
lean_later = { min = -0.4, max = 0.5, start = 0, spread = 0.02 }
rate_at_first = { min = -1, max = 2, start = 0, spread = 0.12 }
duty_at_first = { min = -0.1, max = 0.35, start = 0, spread = 0.02 }
ahead_at_first = { min = "-0.3*leg", max = "0.1*leg", start = 0, spread = 0.01 }
toe_down = { min = -0.5, max = 0.5, start = 0, spread = 0.04 }
toe_off = { min = -0.8, max = 0.8, start = 0, spread = 0.06 }
toe_in_swing = { min = -0.8, max = 1.2, start = 0, spread = 0.08 }
toe_in_stance = { min = -0.8, max = 0.8, start = 0, spread = 0.04 }
toe_out = { min = -0.4, max = 0.4, start = 0, spread = 0.02 }
rock = { min = -0.3, max = 0.3, start = 0, spread = 0.02 }
late_rock = { min = -0.3, max = 0.3, start = 0, spread = 0.015 }
twist = { min = -0.5, max = 0.5, start = 0, spread = 0.04 }
late_twist = { min = -0.5, max = 0.5, start = 0, spread = 0.03 }
waist_swing = { min = -0.8, max = 0.8, start = 0, spread = 0.04 }
late_waist = { min = -0.8, max = 0.8, start = 0, spread = 0.04 }
arm_swing = { min = -1.5, max = 1.5, start = 0.3, spread = 0.15 }
arm_out = { min = 0.1, max = 1.5, start = 0.3, spread = 0.1 }
arm_shift = { min = -2, max = 2, start = 0 }
arm_forward = { min = -1.2, max = 1.2, start = 0, spread = 0.15 }
elbow_bend = { min = 0, max = 2.4, start = 1.5 }
# Ripples on top of the inverse kinematics, at once and twice the step rate, let a saturated motor
# start early.
hip_sin = { min = -0.6, max = 0.6, start = 0, spread = 0.03 }
hip_cos = { min = -0.6, max = 0.6, start = 0, spread = 0.03 }
hip_sin2 = { min = -0.6, max = 0.6, start = 0, spread = 0.03 }
hip_cos2 = { min = -0.6, max = 0.6, start = 0, spread = 0.03 }
knee_sin = { min = -0.6, max = 0.6, start = 0, spread = 0.03 }
knee_cos = { min = -0.6, max = 0.6, start = 0, spread = 0.03 }
knee_sin2 = { min = -0.6, max = 0.6, start = 0, spread = 0.03 }
knee_cos2 = { min = -0.6, max = 0.6, start = 0, spread = 0.03 }
ankle_sin = { min = -0.6, max = 0.6, start = 0, spread = 0.03 }
ankle_cos = { min = -0.6, max = 0.6, start = 0, spread = 0.03 }
ankle_sin2 = { min = -0.6, max = 0.6, start = 0, spread = 0.03 }
ankle_cos2 = { min = -0.6, max = 0.6, start = 0, spread = 0.03 }
# Step towards a fall: the capture point lies sqrt(height / g) seconds of speed ahead, and a tilt
# carries the hips a leg's length for each radian.
step_by_speed = { min = 0, max = 0.5, start = 0.2, spread = 0.03 }
step_by_pitch = { min = -0.3, max = 1.2, start = "leg", spread = 0.08 }
side_by_speed = { min = 0, max = 0.5, start = 0.2, spread = 0.03 }
side_by_roll = { min = -0.3, max = 1.2, start = "leg", spread = 0.08 }
# On the ground, a foot goes along with a share of any error in speed, and pushes against a tilt.
give = { min = -0.5, max = 2, start = 1, spread = 0.15 }
side_give = { min = -0.5, max = 2, start = 1, spread = 0.15 }
drive_by_pitch = { min = -2, max = 12, start = 2, spread = 0.5 }
drive_by_roll = { min = -2, max = 12, start = 2, spread = 0.5 }
# At 1 the legs keep their direction in the world; below 0 they push the torso upright.
hip_by_pitch = { min = -3, max = 1.2, start = 0, spread = 0.12 }
hip_by_pitch_rate = { min = -0.15, max = 0.15, start = 0, spread = 0.01 }
hip_by_roll = { min = -1.5, max = 1.2, start = 0, spread = 0.12 }
hip_by_roll_rate = { min = -0.15, max = 0.15, start = 0, spread = 0.01 }
hip_by_yaw = { min = -1, max = 1.2, start = 0, spread = 0.08 }
hip_by_yaw_rate = { min = -0.1, max = 0.1, start = 0, spread = 0.005 }
push_by_rise = { min = -0.1, max = 0.1, start = 0, spread = 0.004 }
rate_by_pitch = { min = -4, max = 6, start = 0, spread = 0.3 }
ankle_by_pitch = { min = -1.5, max = 3, start = 0, spread = 0.2 }
ankle_by_speed = { min = -0.4, max = 0.6, start = 0, spread = 0.05 }
level_by_pitch = { min = -0.5, max = 3, start = 1, spread = 0.2 }
level_by_roll = { min = -0.5, max = 3, start = 0.5, spread = 0.2 }
turn_by_yaw = { min = 0, max = 1, start = 0.25, spread = 0.06 }
aim_by_drift = { min = 0, max = 0.8, start = 0.2, spread = 0.06 }
smoothing = { min = 0.02, max = 0.3, start = 0.06, spread = 0.015 }

[states]  # speeds, smoothed over a part of a step
forward = { rate = "(vx - forward)/smoothing" }
sideways = { rate = "(vy - sideways)/smoothing" }

[signals]
go = "sin(pi/2*min(time/ramp, 1))"
pace = "go*speed"
cadence = "rate + (1 - go)*rate_at_first + rate_by_pitch*clip(tilt, -0.2, 0.2)"
share = "duty + (1 - go)*duty_at_first"
posture = "lean + go*lean_later"
on_ground = "share/cadence"
too_fast = "forward - pace"
tilt = "pitch - posture"
step = "pace*(on_ground/2 + ahead_by_speed) + step_by_speed*too_fast + step_by_pitch*tilt"
side_step = "side_by_speed*sideways - side_by_roll*roll"
sin1 = "go*sin(hip_phase)"
cos1 = "go*cos(hip_phase)"
sin2 = "go*sin(2*hip_phase)"
cos2 = "go*cos(2*hip_phase)"
turn = "clip(-turn_by_yaw*(yaw + aim_by_drift*clip(y, -1, 1)), -0.3, 0.3)"

[targets.hip]
trajectory = "oscillator"
frequency = "cadence"
z = "-crouch*smooth(time/0.4)"
roll = "rock*sin(phase) + late_rock*cos(phase)"
pitch = "posture"
yaw = "go*(twist*cos(phase) + late_twist*sin(phase))"
feedback.z = "push_by_rise*vz"
feedback.yaw = "hip_by_yaw*clip(yaw, -0.4, 0.4) + hip_by_yaw_rate*yaw_rate"
feedback.roll = "hip_by_roll*roll + hip_by_roll_rate*roll_rate"
feedback.pitch = "hip_by_pitch*tilt + hip_by_pitch_rate*pitch_rate"

[targets.left_foot]
trajectory = "oscillator"
frequency = "cadence"
x = """ahead + (1 - go)*ahead_at_first + along - go*trail*sin(pi*air) \
    - overreach*pace*on_ground/2*sin(2*pi*air)"""
y = "side*(width + swing_out*sin(pi*air)) + across"
z = """clearance*(sin(pi*air) + early_lift*sin(2*pi*air) + square_lift*sin(3*pi*air)) \
    - push_off*sin(pi*ground) + late_push*sin(2*pi*ground) + go*slope*fore"""
pitch = "toe_down - go*toe_off*fore + toe_in_swing*sin(pi*air) + toe_in_stance*sin(pi*ground)"
yaw = "turn*fore + side*toe_out"
feedback.z = "landing*(level_by_pitch*along*tilt - level_by_roll*(side*hip_width/2 + across)*roll)"
feedback.pitch = "ankle_by_pitch*tilt + ankle_by_speed*too_fast - landing*level_by_pitch*tilt"

[targets.left_foot.signals]
ground = "stance(phase, share)"
air = "swing(phase, share)"
fore = "sweep(phase, share)"
landing = "(1 + fore)/2"
# The share of the way to its landing place that a foot in the air covers in the next cycle,
# and the share of that cycle which it spends on the ground.
covered = "1 - (1 - smooth(air + 0.02*cadence/(1 - share)))/(1.000001 - smooth(air))"
flying = "min(1e6*air, 1)"

[targets.left_foot.states]
along.rate = "flying*covered*(step - along)/0.02 - (1 - flying)*(pace + give*too_fast + drive_by_pitch*tilt)"
across.rate = "flying*covered*(side_step - across)/0.02 - (1 - flying)*(side_give*sideways - drive_by_roll*roll)"

[targets.right_foot]
like = "left_foot"
phase = "pi"

[[couplings]]
between = ["left_foot", "right_foot"]
weight = 2
offset = "pi"

[[couplings]]
between = ["left_foot", "hip"]
weight = 2
offset = 0

[joints]  # each arm swings against the leg on its own side
shoulder_pitch = "-arm_forward + side*go*arm_swing*cos(hip_phase + arm_shift)"
shoulder_roll = "arm_out - arm_drop"
waist = "waist_swing*cos1 + late_waist*sin1"
hip_pitch = "side*(hip_sin*sin1 + hip_cos*cos1) + hip_sin2*sin2 + hip_cos2*cos2"
knee = "side*(knee_sin*sin1 + knee_cos*cos1) + knee_sin2*sin2 + knee_cos2*cos2"
ankle_pitch = "side*(ankle_sin*sin1 + ankle_cos*cos1) + ankle_sin2*sin2 + ankle_cos2*cos2"
elbow_yaw = "-elbow_bend"

# Damping is unstable above 2 * inertia / 5 ms: about 4 at an ankle, but far more at a hip or knee.
[gains]
legs = { kp = 150, kd = 2, lead = { min = -0.5, max = 2, start = 1 } }
hip_pitch = { kp = { min = 50, max = 1200, start = 400, spread = 75 }, kd = { min = 1, max = 26, start = 12, spread = 2 } }
hip_roll = { kp = "hip_pitch_kp", kd = "hip_pitch_kd" }
knee = { kp = { min = 20, max = 800, start = 300, spread = 60 }, kd = { min = 1, max = 14, start = 8 } }
ankle_pitch.kp = { min = 10, max = 400, start = 80, spread = 30 }
ankle_roll.kp = { min = 5, max = 200, start = 50 }
waist = { kp = 200, kd = 5 }
arms.kp = 40
</design>
</motion>

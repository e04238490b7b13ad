<?xml version='1.0' encoding='utf-8'?>
<motion version="1" robot="T1" server="0.2.1">
  <command>footwork optimize steer --optimizer cmaes --budget 70000 --seed 1
footwork optimize steer --optimizer cmaes --budget 80000 --seed 2 --start steer3 --set search.trials=2 --set after=T1/get-up-front,T1/get-up-back
footwork optimize steer --optimizer cmaes --budget 70000 --seed 3 --start steer4 --set search.trials=2 --set push=0.3 --set score.offset=-1 --set score.fell=-1 --set score.lurch=-0.5 --set score.creep=-0.2 --set after=T1/get-up-front,T1/get-up-back</command>
  <outline ease_in="0.15" duration="0" ball_forward="0" ball_left="0" />
  <parameters>
    <parameter name="rate" value="3.476671240602401" />
    <parameter name="duty" value="0.49264289303655673" />
    <parameter name="crouch" value="0.0883593098366062" />
    <parameter name="clearance" value="0.09574926841525286" />
    <parameter name="early_lift" value="-0.4619879832039714" />
    <parameter name="overreach" value="-0.1854833852034028" />
    <parameter name="push_off" value="-0.010598807445409374" />
    <parameter name="late_push" value="-0.00320218945735783" />
    <parameter name="ahead" value="0.009578410945506372" />
    <parameter name="ahead_by_speed" value="-0.007854512661933443" />
    <parameter name="aside_by_speed" value="0.014473855210398276" />
    <parameter name="width" value="0.018163879645884937" />
    <parameter name="width_by_side" value="0.06520280336013835" />
    <parameter name="width_by_turn" value="0.008118140317714425" />
    <parameter name="rate_by_side" value="0.49385007254113256" />
    <parameter name="lean" value="0.03885744545412771" />
    <parameter name="lean_by_speed" value="-0.036602703767615756" />
    <parameter name="bank_by_speed" value="0.041897315742665246" />
    <parameter name="bank_in_curve" value="0.009245502728501434" />
    <parameter name="toe_down" value="0.033061715109284316" />
    <parameter name="toe_off" value="0.07264457144788522" />
    <parameter name="toe_in_swing" value="0.014247996619587672" />
    <parameter name="rock" value="-0.03980087711591089" />
    <parameter name="twist" value="-0.030182001614404506" />
    <parameter name="late_twist" value="0.033773347555472594" />
    <parameter name="arm_swing" value="0.030025379860121326" />
    <parameter name="elbow_bend" value="1.001074832719081" />
    <parameter name="duty_by_speed" value="-0.0684048653500416" />
    <parameter name="rate_by_speed" value="-0.0342907453328397" />
    <parameter name="ahead_backwards" value="-0.002782073018764151" />
    <parameter name="lean_backwards" value="0.0960116674991851" />
    <parameter name="arm_shift" value="0.6340124290122282" />
    <parameter name="acceleration" value="1.6610762347772299" />
    <parameter name="side_acceleration" value="2.032171783089382" />
    <parameter name="forward_share" value="0.936480237785175" />
    <parameter name="backward_share" value="0.9197800301502581" />
    <parameter name="side_share" value="0.9041014743264679" />
    <parameter name="turn_share" value="0.9178570910877244" />
    <parameter name="rate_by_turn" value="0.12933765731330038" />
    <parameter name="lean_by_turn" value="-0.0031056246297388908" />
    <parameter name="trim" value="0.5686419769183861" />
    <parameter name="most_trim" value="0.1679703085686991" />
    <parameter name="shift_to_speed_up" value="0.023540709490487033" />
    <parameter name="step_by_speed" value="0.07751071471728344" />
    <parameter name="step_by_pitch" value="0.30889261768423976" />
    <parameter name="side_by_speed" value="0.12670683467161645" />
    <parameter name="side_by_roll" value="0.022999836782872783" />
    <parameter name="give" value="0.6185798761706862" />
    <parameter name="side_give" value="-0.12807286747995908" />
    <parameter name="drive_by_pitch" value="6.700823658255268" />
    <parameter name="drive_by_roll" value="3.1942165050425197" />
    <parameter name="hip_by_pitch" value="-0.42000040006086525" />
    <parameter name="hip_by_pitch_rate" value="0.0052411518065549195" />
    <parameter name="hip_by_roll" value="-0.2910987444368589" />
    <parameter name="hip_by_roll_rate" value="0.005934308927677441" />
    <parameter name="ankle_by_pitch" value="1.1762735348028222" />
    <parameter name="ankle_by_speed" value="0.35100256668636454" />
    <parameter name="level_by_pitch" value="1.7947104427664626" />
    <parameter name="level_by_roll" value="1.4735406332353522" />
    <parameter name="restless" value="0.2720862632723585" />
    <parameter name="halting" value="4.480245040529507" />
    <parameter name="stand_ahead" value="0.007966661163906878" />
    <parameter name="stand_by_pitch" value="0.10195379687052543" />
    <parameter name="stand_by_speed" value="0.45238823106053155" />
    <parameter name="turn_by_yaw" value="0.2743700248503123" />
    <parameter name="smoothing" value="0.04943750034556209" />
    <parameter name="legs_lead" value="0.8517126828241062" />
    <parameter name="hip_pitch_kp" value="585.9806742169027" />
    <parameter name="hip_pitch_kd" value="16.953330150374875" />
    <parameter name="knee_kp" value="205.89024450248402" />
    <parameter name="knee_kd" value="16.782384139384384" />
    <parameter name="ankle_pitch_kp" value="224.48493471472216" />
    <parameter name="ankle_roll_kp" value="188.86065930010335" />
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
  <inputs>
    <input name="forward" lower="-1.2" upper="1.75" />
    <input name="sideways" lower="-1.2" upper="1.2" />
    <input name="turn" lower="-4.0" upper="4.0" />
  </inputs>
  <states>
    <state name="hip_phase" initial="0" rate="2*pi*cadence" />
    <state name="left_foot_phase" initial="0" rate="2*pi*cadence" />
    <state name="right_foot_phase" initial="pi" rate="2*pi*cadence" />
    <state name="speed_x" initial="0" rate="(vx - speed_x)/smoothing" />
    <state name="speed_y" initial="0" rate="(vy - speed_y)/smoothing" />
    <state name="calm_x" initial="0" rate="(vx - calm_x)/0.2" />
    <state name="calm_y" initial="0" rate="(vy - calm_y)/0.2" />
    <state name="pace_x" initial="0" rate="clip((within*forward - pace_x)/0.08, -acceleration, acceleration)" />
    <state name="pace_y" initial="0" rate="clip((clip(within*sideways, -side_room, side_room) - pace_y)/0.08, -side_acceleration, side_acceleration)" />
    <state name="pace_turn" initial="0" rate="clip((clip(within*turn, -turn_room, turn_room) - pace_turn)/0.08, -8, 8)" />
    <state name="trim_x" initial="0" rate="(clip(stepping*trim_x + 0.1*trim*clip(pace_x - calm_x, -0.3, 0.3), -most_trim, most_trim) - trim_x)/0.1" />
    <state name="trim_y" initial="0" rate="(clip(stepping*trim_y + 0.1*trim*clip(pace_y - calm_y, -0.3, 0.3), -most_trim, most_trim) - trim_y)/0.1" />
    <state name="aim" initial="0" rate="pace_turn + (yaw + stepping*yaw_error - aim)/0.04" />
    <state name="stepping" initial="0" rate="clip((min(1, 50*urge) - stepping)/0.04, -halting, 8)" />
    <state name="left_foot_along" initial="0" rate="left_foot_flying*left_foot_covered*(step - left_foot_along)/0.02 - (1 - left_foot_flying)*(want_x + give*excess_x + drive_by_pitch*tilt)" />
    <state name="left_foot_across" initial="0" rate="left_foot_flying*left_foot_covered*(side_step - left_foot_across)/0.02 - (1 - left_foot_flying)*(want_y + side_give*excess_y - drive_by_roll*heel)" />
    <state name="right_foot_along" initial="0" rate="right_foot_flying*right_foot_covered*(step - right_foot_along)/0.02 - (1 - right_foot_flying)*(want_x + give*excess_x + drive_by_pitch*tilt)" />
    <state name="right_foot_across" initial="0" rate="right_foot_flying*right_foot_covered*(side_step - right_foot_across)/0.02 - (1 - right_foot_flying)*(want_y + side_give*excess_y - drive_by_roll*heel)" />
  </states>
  <signals>
    <signal name="within" value="1/max(1, sqrt((forward/1.75)**2 + (sideways/1.2)**2 + (turn/4)**2), sqrt(abs(turn)*sqrt(forward**2 + sideways**2)/2))" />
    <signal name="side_room" value="1.2*sqrt(max(1 - (pace_x/1.75)**2, 0))" />
    <signal name="turn_room" value="2/max(sqrt(pace_x**2 + pace_y**2), 0.1)" />
    <signal name="commanded" value="10*(abs(forward) + abs(sideways) + abs(turn)) + abs(pace_x) + abs(pace_y)" />
    <signal name="urge" value="commanded/5 + max(abs(calm_x) + abs(calm_y) - restless, 0) + max(abs(tilt) + abs(roll) - 0.2, 0)" />
    <signal name="cadence" value="rate + rate_by_side*abs(pace_y) + rate_by_speed*abs(pace_x) + rate_by_turn*abs(pace_turn)" />
    <signal name="share" value="duty + duty_by_speed*abs(pace_x)" />
    <signal name="on_ground" value="share/cadence" />
    <signal name="want_x" value="forward_share*max(pace_x, 0) + backward_share*min(pace_x, 0) + trim_x" />
    <signal name="want_y" value="side_share*pace_y + trim_y" />
    <signal name="excess_x" value="speed_x - want_x" />
    <signal name="excess_y" value="speed_y - want_y" />
    <signal name="posture" value="lean + lean_by_speed*pace_x - lean_backwards*min(pace_x, 0) + lean_by_turn*abs(pace_turn)" />
    <signal name="tilt" value="pitch - posture" />
    <signal name="heel" value="roll + bank_by_speed*pace_y" />
    <signal name="step" value="want_x*(on_ground/2 + ahead_by_speed) + step_by_speed*excess_x + step_by_pitch*tilt - shift_to_speed_up*clip((within*forward - pace_x)/0.3, -1, 1) + bank_in_curve*pace_y*pace_turn - ahead_backwards*min(pace_x, 0)" />
    <signal name="side_step" value="want_y*(on_ground/2 + aside_by_speed) + side_by_speed*excess_y - side_by_roll*heel - bank_in_curve*pace_x*pace_turn" />
    <signal name="yaw_error" value="clip(aim - yaw, -0.5, 0.5)" />
    <signal name="swivel" value="turn_share*pace_turn*on_ground/2 + turn_by_yaw*yaw_error" />
    <signal name="left_foot_ground" value="stance(left_foot_phase, share)" />
    <signal name="left_foot_air" value="swing(left_foot_phase, share)" />
    <signal name="left_foot_flying" value="min(1e6*left_foot_air, 1)" />
    <signal name="left_foot_landing" value="stepping*(1 + sweep(left_foot_phase, share))/2" />
    <signal name="left_foot_yawed" value="swivel*sweep(left_foot_phase, share)" />
    <signal name="left_foot_covered" value="1 - (1 - smooth(left_foot_air + 0.02*cadence/(1 - share)))/(1.000001 - smooth(left_foot_air))" />
    <signal name="right_foot_ground" value="stance(right_foot_phase, share)" />
    <signal name="right_foot_air" value="swing(right_foot_phase, share)" />
    <signal name="right_foot_flying" value="min(1e6*right_foot_air, 1)" />
    <signal name="right_foot_landing" value="stepping*(1 + sweep(right_foot_phase, share))/2" />
    <signal name="right_foot_yawed" value="swivel*sweep(right_foot_phase, share)" />
    <signal name="right_foot_covered" value="1 - (1 - smooth(right_foot_air + 0.02*cadence/(1 - share)))/(1.000001 - smooth(right_foot_air))" />
  </signals>
  <targets>
    <target name="hip" chain="" held="0" tip="0.0625 0.0 -0.1155" origin="0.0625 0.0 -0.1155" grounded="false" oriented="true" x="0" y="0" z="-crouch*smooth(time/0.3)" roll="stepping*rock*sin(hip_phase) - bank_by_speed*pace_y + stepping*(hip_by_roll*heel + hip_by_roll_rate*roll_rate)" pitch="posture + stepping*(hip_by_pitch*tilt + hip_by_pitch_rate*pitch_rate)" yaw="pace_x*(twist*cos(hip_phase) + late_twist*sin(hip_phase))" />
    <target name="left_foot" chain="te1 lle1 lle2 lle3 lle4 lle5 lle6" held="1" tip="0.0485 0.10625 -0.643354" origin="0.0485 0.10625 -0.643354" grounded="true" oriented="true" x="stand_ahead + stepping*(ahead - stand_ahead + left_foot_along - (1)*hip_width/2*sin(left_foot_yawed)) - overreach*pace_x*on_ground/2*sin(2*pi*left_foot_air)" y="(1)*(width + width_by_side*abs(pace_y) + width_by_turn*abs(pace_turn)) + stepping*left_foot_across" z="stepping*(clearance*(sin(pi*left_foot_air) + early_lift*sin(2*pi*left_foot_air)) - push_off*sin(pi*left_foot_ground) + late_push*sin(2*pi*left_foot_ground)) + left_foot_landing*(level_by_pitch*left_foot_along*tilt - level_by_roll*((1)*hip_width/2 + left_foot_across)*heel)" roll="0" pitch="stepping*(toe_down - toe_off*pace_x*sweep(left_foot_phase, share) + toe_in_swing*sin(pi*left_foot_air)) + stepping*(ankle_by_pitch*tilt + ankle_by_speed*excess_x) - left_foot_landing*level_by_pitch*tilt + (1 - stepping)*(stand_by_pitch*tilt + stand_by_speed*speed_x)" yaw="stepping*left_foot_yawed" />
    <target name="right_foot" chain="te1 rle1 rle2 rle3 rle4 rle5 rle6" held="1" tip="0.0485 -0.10625 -0.643354" origin="0.0485 -0.10625 -0.643354" grounded="true" oriented="true" x="stand_ahead + stepping*(ahead - stand_ahead + right_foot_along - (-1)*hip_width/2*sin(right_foot_yawed)) - overreach*pace_x*on_ground/2*sin(2*pi*right_foot_air)" y="(-1)*(width + width_by_side*abs(pace_y) + width_by_turn*abs(pace_turn)) + stepping*right_foot_across" z="stepping*(clearance*(sin(pi*right_foot_air) + early_lift*sin(2*pi*right_foot_air)) - push_off*sin(pi*right_foot_ground) + late_push*sin(2*pi*right_foot_ground)) + right_foot_landing*(level_by_pitch*right_foot_along*tilt - level_by_roll*((-1)*hip_width/2 + right_foot_across)*heel)" roll="0" pitch="stepping*(toe_down - toe_off*pace_x*sweep(right_foot_phase, share) + toe_in_swing*sin(pi*right_foot_air)) + stepping*(ankle_by_pitch*tilt + ankle_by_speed*excess_x) - right_foot_landing*level_by_pitch*tilt + (1 - stepping)*(stand_by_pitch*tilt + stand_by_speed*speed_x)" yaw="stepping*right_foot_yawed" />
  </targets>
  <drives>
    <drive motor="he1" angle="0" kp="20.0" kd="0.3" lead="0" />
    <drive motor="he2" angle="0" kp="20.0" kd="0.3" lead="0" />
    <drive motor="lae1" angle="(1)*arm_swing*pace_x*cos(hip_phase + arm_shift)" kp="40" kd="0.3" lead="0" />
    <drive motor="lae2" angle="0.35 - arm_drop" kp="40" kd="0.3" lead="0" />
    <drive motor="lae3" angle="0" kp="40" kd="0.3" lead="0" />
    <drive motor="lae4" angle="-elbow_bend" kp="40" kd="0.3" lead="0" />
    <drive motor="rae1" angle="(-1)*arm_swing*pace_x*cos(hip_phase + arm_shift)" kp="40" kd="0.3" lead="0" />
    <drive motor="rae2" angle="-(0.35 - arm_drop)" kp="40" kd="0.3" lead="0" />
    <drive motor="rae3" angle="0" kp="40" kd="0.3" lead="0" />
    <drive motor="rae4" angle="-(-elbow_bend)" kp="40" kd="0.3" lead="0" />
    <drive motor="te1" angle="0" kp="200" kd="5" lead="0" />
    <drive motor="lle1" angle="0" kp="hip_pitch_kp" kd="hip_pitch_kd" lead="legs_lead" />
    <drive motor="lle2" angle="0" kp="hip_pitch_kp" kd="hip_pitch_kd" lead="legs_lead" />
    <drive motor="lle3" angle="0" kp="150" kd="2" lead="legs_lead" />
    <drive motor="lle4" angle="0" kp="knee_kp" kd="knee_kd" lead="legs_lead" />
    <drive motor="lle5" angle="0" kp="ankle_pitch_kp" kd="2" lead="legs_lead" />
    <drive motor="lle6" angle="0" kp="ankle_roll_kp" kd="2" lead="legs_lead" />
    <drive motor="rle1" angle="0" kp="hip_pitch_kp" kd="hip_pitch_kd" lead="legs_lead" />
    <drive motor="rle2" angle="0" kp="hip_pitch_kp" kd="hip_pitch_kd" lead="legs_lead" />
    <drive motor="rle3" angle="0" kp="150" kd="2" lead="legs_lead" />
    <drive motor="rle4" angle="0" kp="knee_kp" kd="knee_kd" lead="legs_lead" />
    <drive motor="rle5" angle="0" kp="ankle_pitch_kp" kd="2" lead="legs_lead" />
    <drive motor="rle6" angle="0" kp="ankle_roll_kp" kd="2" lead="legs_lead" />
  </drives>
  <design name="steer"># A walk that follows commands as they change, and stands still when they are all zero.
# It places its steps as `walk` does. Lengths are in metres, angles in radians, times in seconds.
version = 1
description = "Walk forward, backward and sideways, turn, start and stop on command"
ease_in = 0.15

[task]
name = "steer"
push = 0.3
after = "T1/get-up-front,T1/get-up-back"

[search]
budget = 100000
population = 32
trials = 2

[inputs]  # m/s, m/s to the left, rad/s to the left
forward = { min = -1.2, max = 1.75 }
sideways = { min = -1.2, max = 1.2 }
turn = { min = -4, max = 4 }

[parameters]
rate = { min = 1.5, max = 5, start = 3, spread = 0.15 }
duty = { min = 0.3, max = 0.7, start = 0.5, spread = 0.02 }
crouch = { min = "0.03*leg", max = "0.3*leg", start = "0.08*leg", spread = 0.008 }
clearance = { min = "0.04*leg", max = "0.5*leg - crouch", start = "0.12*leg", spread = 0.008 }
early_lift = { min = -1, max = 0.5, start = 0, spread = 0.1 }
overreach = { min = -0.6, max = 0.6, start = 0, spread = 0.08 }
push_off = { min = "-0.1*leg", max = "0.1*leg", start = 0, spread = 0.004 }
late_push = { min = "-0.1*leg", max = "0.1*leg", start = 0, spread = 0.003 }
ahead = { min = "-0.2*leg", max = "0.2*leg", start = "balance", spread = 0.008 }
ahead_by_speed = { min = -0.1, max = 0.1, start = 0, spread = 0.008 }
aside_by_speed = { min = -0.1, max = 0.1, start = 0, spread = 0.008 }
# Sideways steps need room, or the feet would cross.
width = { min = "-0.3*hip_width", max = "0.3*hip_width", start = 0, spread = 0.008 }
width_by_side = { min = -0.02, max = 0.15, start = 0.05, spread = 0.01 }
width_by_turn = { min = -0.01, max = 0.03, start = 0.004, spread = 0.002 }
rate_by_side = { min = -0.5, max = 1.5, start = 0.3, spread = 0.15 }
lean = { min = -0.2, max = 0.4, start = 0.05, spread = 0.03 }
lean_by_speed = { min = -0.15, max = 0.2, start = 0, spread = 0.02 }
bank_by_speed = { min = -0.3, max = 0.3, start = 0, spread = 0.03 }
bank_in_curve = { min = -0.1, max = 0.1, start = 0.03, spread = 0.01 }
toe_down = { min = -0.3, max = 0.3, start = 0, spread = 0.03 }
toe_off = { min = -0.3, max = 0.5, start = 0, spread = 0.04 }
toe_in_swing = { min = -0.6, max = 0.6, start = 0, spread = 0.06 }
rock = { min = -0.2, max = 0.2, start = 0, spread = 0.015 }
twist = { min = -0.3, max = 0.3, start = 0, spread = 0.025 }
late_twist = { min = -0.3, max = 0.3, start = 0, spread = 0.02 }
arm_swing = { min = -1, max = 1, start = 0.2, spread = 0.1 }
elbow_bend = { min = 0, max = 2.4, start = 1.5 }
duty_by_speed = { min = -0.12, max = 0.05, start = -0.03, spread = 0.012 }
rate_by_speed = { min = -0.6, max = 0.6, start = 0, spread = 0.08 }
ahead_backwards = { min = -0.1, max = 0.1, start = 0, spread = 0.008 }
lean_backwards = { min = -0.2, max = 0.2, start = 0, spread = 0.02 }
arm_shift = { min = -2, max = 2, start = 0, spread = 0.3 }
# How fast the pace follows a command, and how much more to ask for than the pace.
acceleration = { min = 1.2, max = 4, start = 1.8, spread = 0.15 }
side_acceleration = { min = 1.2, max = 4, start = 1.8, spread = 0.15 }
forward_share = { min = 0.4, max = 1.6, start = 1, spread = 0.06 }
backward_share = { min = 0.4, max = 1.6, start = 1, spread = 0.06 }
side_share = { min = 0.4, max = 2, start = 1, spread = 0.08 }
turn_share = { min = 0.3, max = 2, start = 1, spread = 0.1 }
rate_by_turn = { min = -0.2, max = 0.3, start = 0, spread = 0.03 }
lean_by_turn = { min = -0.04, max = 0.04, start = 0, spread = 0.005 }
trim = { min = 0.5, max = 3, start = 0.8, spread = 0.15 }
most_trim = { min = 0.15, max = 0.6, start = 0.25, spread = 0.04 }
shift_to_speed_up = { min = -0.02, max = 0.08, start = 0.02, spread = 0.008 }
# Step towards a fall, half of the way to the capture point.
step_by_speed = { min = 0, max = 0.5, start = 0.125, spread = 0.02 }
step_by_pitch = { min = -0.3, max = 1.2, start = "leg/2", spread = 0.06 }
side_by_speed = { min = 0, max = 0.5, start = 0.125, spread = 0.02 }
side_by_roll = { min = -0.3, max = 1.2, start = "leg", spread = 0.06 }
# On the ground, a foot goes along with a share of any error in speed, and pushes against a tilt.
give = { min = -1, max = 2, start = 0.5, spread = 0.12 }
side_give = { min = -1.5, max = 2, start = 0.5, spread = 0.12 }
drive_by_pitch = { min = -2, max = 8, start = 2, spread = 0.4 }
drive_by_roll = { min = -2, max = 8, start = 2, spread = 0.4 }
hip_by_pitch = { min = -2, max = 1.2, start = -0.3, spread = 0.15 }
hip_by_pitch_rate = { min = -0.15, max = 0.15, start = 0, spread = 0.01 }
hip_by_roll = { min = -1.5, max = 1.2, start = 0, spread = 0.1 }
hip_by_roll_rate = { min = -0.15, max = 0.15, start = 0, spread = 0.01 }
ankle_by_pitch = { min = -1.5, max = 2, start = 0.5, spread = 0.15 }
ankle_by_speed = { min = -0.4, max = 1, start = 0.1, spread = 0.04 }
level_by_pitch = { min = -0.5, max = 2.5, start = 1, spread = 0.15 }
level_by_roll = { min = -0.5, max = 2.5, start = 1, spread = 0.15 }
# Standing, it leans on its ankles, and steps again only if it moves faster than `restless`.
restless = { min = 0.1, max = 0.8, start = 0.35, spread = 0.05 }
halting = { min = 2, max = 12, start = 5, spread = 1 }
stand_ahead = { min = "-0.1*leg", max = "0.1*leg", start = "balance", spread = 0.008 }
stand_by_pitch = { min = -0.5, max = 2.5, start = 0.5, spread = 0.2 }
stand_by_speed = { min = 0, max = 1, start = 0.3, spread = 0.08 }
turn_by_yaw = { min = 0.03, max = 1, start = 0.15, spread = 0.04 }
smoothing = { min = 0.02, max = 0.3, start = 0.06, spread = 0.01 }

[states]
speed_x.rate = "(vx - speed_x)/smoothing"
speed_y.rate = "(vy - speed_y)/smoothing"
calm_x.rate = "(vx - calm_x)/0.2"
calm_y.rate = "(vy - calm_y)/0.2"
pace_x.rate = "clip((within*forward - pace_x)/0.08, -acceleration, acceleration)"
pace_y.rate = "clip((clip(within*sideways, -side_room, side_room) - pace_y)/0.08, -side_acceleration, side_acceleration)"
pace_turn.rate = "clip((clip(within*turn, -turn_room, turn_room) - pace_turn)/0.08, -8, 8)"
# What is still missing from the speed and the heading adds up, within limits.
trim_x.rate = "(clip(stepping*trim_x + 0.1*trim*clip(pace_x - calm_x, -0.3, 0.3), -most_trim, most_trim) - trim_x)/0.1"
trim_y.rate = "(clip(stepping*trim_y + 0.1*trim*clip(pace_y - calm_y, -0.3, 0.3), -most_trim, most_trim) - trim_y)/0.1"
aim.rate = "pace_turn + (yaw + stepping*yaw_error - aim)/0.04"
stepping.rate = "clip((min(1, 50*urge) - stepping)/0.04, -halting, 8)"

[signals]
# Commands that ask for too much at once are scaled down together.
within = "1/max(1, sqrt((forward/1.75)**2 + (sideways/1.2)**2 + (turn/4)**2), sqrt(abs(turn)*sqrt(forward**2 + sideways**2)/2))"
# So is a new command while the old one lasts.
side_room = "1.2*sqrt(max(1 - (pace_x/1.75)**2, 0))"
turn_room = "2/max(sqrt(pace_x**2 + pace_y**2), 0.1)"
commanded = "10*(abs(forward) + abs(sideways) + abs(turn)) + abs(pace_x) + abs(pace_y)"
urge = "commanded/5 + max(abs(calm_x) + abs(calm_y) - restless, 0) + max(abs(tilt) + abs(roll) - 0.2, 0)"
cadence = "rate + rate_by_side*abs(pace_y) + rate_by_speed*abs(pace_x) + rate_by_turn*abs(pace_turn)"
share = "duty + duty_by_speed*abs(pace_x)"
on_ground = "share/cadence"
want_x = "forward_share*max(pace_x, 0) + backward_share*min(pace_x, 0) + trim_x"
want_y = "side_share*pace_y + trim_y"
excess_x = "speed_x - want_x"
excess_y = "speed_y - want_y"
posture = "lean + lean_by_speed*pace_x - lean_backwards*min(pace_x, 0) + lean_by_turn*abs(pace_turn)"
tilt = "pitch - posture"
heel = "roll + bank_by_speed*pace_y"
step = """want_x*(on_ground/2 + ahead_by_speed) + step_by_speed*excess_x + step_by_pitch*tilt \
    - shift_to_speed_up*clip((within*forward - pace_x)/0.3, -1, 1) + bank_in_curve*pace_y*pace_turn \
    - ahead_backwards*min(pace_x, 0)"""
side_step = """want_y*(on_ground/2 + aside_by_speed) + side_by_speed*excess_y - side_by_roll*heel \
    - bank_in_curve*pace_x*pace_turn"""
yaw_error = "clip(aim - yaw, -0.5, 0.5)"
swivel = "turn_share*pace_turn*on_ground/2 + turn_by_yaw*yaw_error"

[targets.hip]
trajectory = "oscillator"
frequency = "cadence"
z = "-crouch*smooth(time/0.3)"
roll = "stepping*rock*sin(phase) - bank_by_speed*pace_y"
pitch = "posture"
yaw = "pace_x*(twist*cos(phase) + late_twist*sin(phase))"
feedback.roll = "stepping*(hip_by_roll*heel + hip_by_roll_rate*roll_rate)"
feedback.pitch = "stepping*(hip_by_pitch*tilt + hip_by_pitch_rate*pitch_rate)"

[targets.left_foot]
trajectory = "oscillator"
frequency = "cadence"
x = """stand_ahead + stepping*(ahead - stand_ahead + along - side*hip_width/2*sin(yawed)) \
    - overreach*pace_x*on_ground/2*sin(2*pi*air)"""
y = "side*(width + width_by_side*abs(pace_y) + width_by_turn*abs(pace_turn)) + stepping*across"
z = """stepping*(clearance*(sin(pi*air) + early_lift*sin(2*pi*air)) \
    - push_off*sin(pi*ground) + late_push*sin(2*pi*ground))"""
pitch = "stepping*(toe_down - toe_off*pace_x*sweep(phase, share) + toe_in_swing*sin(pi*air))"
yaw = "stepping*yawed"
feedback.z = "landing*(level_by_pitch*along*tilt - level_by_roll*(side*hip_width/2 + across)*heel)"
feedback.pitch = """stepping*(ankle_by_pitch*tilt + ankle_by_speed*excess_x) - landing*level_by_pitch*tilt \
    + (1 - stepping)*(stand_by_pitch*tilt + stand_by_speed*speed_x)"""

[targets.left_foot.signals]
ground = "stance(phase, share)"
air = "swing(phase, share)"
flying = "min(1e6*air, 1)"
landing = "stepping*(1 + sweep(phase, share))/2"
yawed = "swivel*sweep(phase, share)"
# The share of the way to its landing place that a foot in the air covers in the next cycle.
covered = "1 - (1 - smooth(air + 0.02*cadence/(1 - share)))/(1.000001 - smooth(air))"

[targets.left_foot.states]
along.rate = "flying*covered*(step - along)/0.02 - (1 - flying)*(want_x + give*excess_x + drive_by_pitch*tilt)"
across.rate = "flying*covered*(side_step - across)/0.02 - (1 - flying)*(want_y + side_give*excess_y - drive_by_roll*heel)"

[targets.right_foot]
like = "left_foot"
phase = "pi"

[joints]
shoulder_pitch = "side*arm_swing*pace_x*cos(hip_phase + arm_shift)"
shoulder_roll = "0.35 - arm_drop"
elbow_yaw = "-elbow_bend"

[gains]
legs = { kp = 150, kd = 2, lead = { min = -0.5, max = 2, start = 0.5, spread = 0.15 } }
hip_pitch = { kp = { min = 50, max = 800, start = 400, spread = 40 }, kd = { min = 1, max = 26, start = 12, spread = 2 } }
hip_roll = { kp = "hip_pitch_kp", kd = "hip_pitch_kd" }
knee = { kp = { min = 50, max = 800, start = 400, spread = 40 }, kd = { min = 1, max = 18, start = 8, spread = 1.3 } }
ankle_pitch.kp = { min = 60, max = 300, start = 150 }
ankle_roll.kp = { min = 5, max = 200, start = 50 }
waist = { kp = 200, kd = 5 }
arms.kp = 40

[score]
offset = -1
fell = -1
lurch = -0.5
creep = -0.2
</design>
</motion>

<?xml version='1.0' encoding='utf-8'?>
<motion version="1" robot="T1" server="0.2.1">
  <command>footwork optimize get-up-back --optimizer cmaes --budget 60 --seed 0 --start stock-get-up-back.yaml --set search.population=4</command>
  <outline ease_in="0" duration="hold_end" ball_forward="0" ball_left="0" />
  <parameters>
    <parameter name="frame1_delta" value="0.6032926785286985" />
    <parameter name="frame1_ramp" value="0.6160057771504502" />
    <parameter name="frame1_Shoulder_Pitch" value="-34.51069362436647" />
    <parameter name="frame1_Shoulder_Roll" value="-22.031779721910425" />
    <parameter name="frame1_Elbow_Pitch" value="-23.567617199772968" />
    <parameter name="frame1_Elbow_Yaw" value="-88.73117137282242" />
    <parameter name="frame1_Hip_Pitch" value="103.41915379126176" />
    <parameter name="frame1_Hip_Roll" value="7.010695453764669" />
    <parameter name="frame1_Hip_Yaw" value="-23.900798042533495" />
    <parameter name="frame1_Knee_Pitch" value="-107.05483344846398" />
    <parameter name="frame1_Ankle_Pitch" value="-9.0783316366296" />
    <parameter name="frame1_Ankle_Roll" value="-1.849448675920165" />
    <parameter name="frame2_delta" value="0.31442354003759865" />
    <parameter name="frame2_ramp" value="0.2545222372285521" />
    <parameter name="frame2_Shoulder_Pitch" value="-107.06495391514528" />
    <parameter name="frame2_Shoulder_Roll" value="-65.08693649877573" />
    <parameter name="frame2_Elbow_Pitch" value="-50.35861798393765" />
    <parameter name="frame2_Elbow_Yaw" value="-32.49402567469318" />
    <parameter name="frame2_Hip_Pitch" value="78.4631209048345" />
    <parameter name="frame2_Hip_Roll" value="1.4708395391304734" />
    <parameter name="frame2_Hip_Yaw" value="7.977233482974611" />
    <parameter name="frame2_Knee_Pitch" value="-158.19176627996924" />
    <parameter name="frame2_Ankle_Pitch" value="35.66846997970977" />
    <parameter name="frame2_Ankle_Roll" value="-2.0925616945718986" />
    <parameter name="frame3_delta" value="0.5972951166691366" />
    <parameter name="frame3_ramp" value="0.1108897349179242" />
    <parameter name="frame3_Shoulder_Pitch" value="-83.73340210607626" />
    <parameter name="frame3_Shoulder_Roll" value="-34.97751185962109" />
    <parameter name="frame3_Elbow_Pitch" value="-0.1979030345838737" />
    <parameter name="frame3_Elbow_Yaw" value="-23.32616775615665" />
    <parameter name="frame3_Hip_Pitch" value="216.61339626065126" />
    <parameter name="frame3_Hip_Roll" value="-3.907303295565441" />
    <parameter name="frame3_Hip_Yaw" value="-82.18992094465662" />
    <parameter name="frame3_Knee_Pitch" value="-135.07518836402562" />
    <parameter name="frame3_Ankle_Pitch" value="43.68644878351782" />
    <parameter name="frame3_Ankle_Roll" value="-9.869696492918827" />
    <parameter name="frame4_delta" value="0.664427362982405" />
    <parameter name="frame4_ramp" value="0.4532474360009032" />
    <parameter name="frame4_Shoulder_Pitch" value="13.566345189953594" />
    <parameter name="frame4_Shoulder_Roll" value="-127.22088754282994" />
    <parameter name="frame4_Elbow_Pitch" value="-16.631047790638405" />
    <parameter name="frame4_Elbow_Yaw" value="4.4868094918396935" />
    <parameter name="frame4_Hip_Pitch" value="-37.685689755126575" />
    <parameter name="frame4_Hip_Roll" value="15.115162138140072" />
    <parameter name="frame4_Hip_Yaw" value="30.81720631730012" />
    <parameter name="frame4_Knee_Pitch" value="-103.26893498274683" />
    <parameter name="frame4_Ankle_Pitch" value="12.659126510578155" />
    <parameter name="frame4_Ankle_Roll" value="-4.686835478778448" />
    <parameter name="frame5_ramp" value="0.0006478607490991907" />
    <parameter name="frame5_Shoulder_Pitch" value="-97.43987243430351" />
    <parameter name="frame5_Shoulder_Roll" value="-88.93882918033785" />
    <parameter name="frame5_Elbow_Pitch" value="-98.02787669589992" />
    <parameter name="frame5_Elbow_Yaw" value="3.891246736546435" />
    <parameter name="frame5_Hip_Pitch" value="12.327042338999206" />
    <parameter name="frame5_Hip_Roll" value="-0.5539605701166259" />
    <parameter name="frame5_Hip_Yaw" value="3.5784532242660276" />
    <parameter name="frame5_Knee_Pitch" value="-18.793328144312508" />
    <parameter name="frame5_Ankle_Pitch" value="11.11680777113563" />
    <parameter name="frame5_Ankle_Roll" value="5.174873240348312" />
    <parameter name="arms_extra_kp" value="-27.94526350173687" />
    <parameter name="arms_extra_kd" value="-0.22675260198429864" />
    <parameter name="legs_extra_kp" value="49.595152176698406" />
    <parameter name="legs_extra_kd" value="0.4168905233335264" />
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
    <signal name="start_end" value="0" />
    <signal name="reach1_end" value="start_end + frame1_delta*frame1_ramp" />
    <signal name="frame1_end" value="reach1_end + frame1_delta*(1 - frame1_ramp)" />
    <signal name="reach2_end" value="frame1_end + frame2_delta*frame2_ramp" />
    <signal name="frame2_end" value="reach2_end + frame2_delta*(1 - frame2_ramp)" />
    <signal name="reach3_end" value="frame2_end + frame3_delta*frame3_ramp" />
    <signal name="frame3_end" value="reach3_end + frame3_delta*(1 - frame3_ramp)" />
    <signal name="reach4_end" value="frame3_end + frame4_delta*frame4_ramp" />
    <signal name="frame4_end" value="reach4_end + frame4_delta*(1 - frame4_ramp)" />
    <signal name="reach5_end" value="frame4_end + 0.5*frame5_ramp" />
    <signal name="frame5_end" value="reach5_end + 0.5*(1 - frame5_ramp)" />
    <signal name="hold_end" value="frame5_end + 0.3" />
  </signals>
  <targets />
  <drives>
    <drive motor="he1" angle="line(time, 0, head_yaw_first, start_end, 0*-0.017453292519943295, reach1_end, 0.0*-0.017453292519943295, frame1_end, 0.0*-0.017453292519943295, reach2_end, 0.0*-0.017453292519943295, frame2_end, 0.0*-0.017453292519943295, reach3_end, 0.0*-0.017453292519943295, frame3_end, 0.0*-0.017453292519943295, reach4_end, 0.0*-0.017453292519943295, frame4_end, 0.0*-0.017453292519943295, reach5_end, 0.0*-0.017453292519943295)" kp="75.0" kd="1.0" lead="0" />
    <drive motor="he2" angle="line(time, 0, head_pitch_first, start_end, 0*-0.017453292519943295, reach1_end, 0.0*-0.017453292519943295, frame1_end, 0.0*-0.017453292519943295, reach2_end, 0.0*-0.017453292519943295, frame2_end, 0.0*-0.017453292519943295, reach3_end, 0.0*-0.017453292519943295, frame3_end, 0.0*-0.017453292519943295, reach4_end, 0.0*-0.017453292519943295, frame4_end, 0.0*-0.017453292519943295, reach5_end, 0.0*-0.017453292519943295)" kp="75.0" kd="1.0" lead="0" />
    <drive motor="lae1" angle="line(time, 0, left_shoulder_pitch_first, start_end, 0*-0.017453292519943295, reach1_end, frame1_Shoulder_Pitch*-0.017453292519943295, frame1_end, frame1_Shoulder_Pitch*-0.017453292519943295, reach2_end, frame2_Shoulder_Pitch*-0.017453292519943295, frame2_end, frame2_Shoulder_Pitch*-0.017453292519943295, reach3_end, frame3_Shoulder_Pitch*-0.017453292519943295, frame3_end, frame3_Shoulder_Pitch*-0.017453292519943295, reach4_end, frame4_Shoulder_Pitch*-0.017453292519943295, frame4_end, frame4_Shoulder_Pitch*-0.017453292519943295, reach5_end, frame5_Shoulder_Pitch*-0.017453292519943295)" kp="75.0 + arms_extra_kp" kd="1.0 + arms_extra_kd" lead="0" />
    <drive motor="lae2" angle="line(time, 0, left_shoulder_roll_first, start_end, 0*0.017453292519943295, reach1_end, frame1_Shoulder_Roll*0.017453292519943295, frame1_end, frame1_Shoulder_Roll*0.017453292519943295, reach2_end, frame2_Shoulder_Roll*0.017453292519943295, frame2_end, frame2_Shoulder_Roll*0.017453292519943295, reach3_end, frame3_Shoulder_Roll*0.017453292519943295, frame3_end, frame3_Shoulder_Roll*0.017453292519943295, reach4_end, frame4_Shoulder_Roll*0.017453292519943295, frame4_end, frame4_Shoulder_Roll*0.017453292519943295, reach5_end, frame5_Shoulder_Roll*0.017453292519943295)" kp="75.0 + arms_extra_kp" kd="1.0 + arms_extra_kd" lead="0" />
    <drive motor="lae3" angle="line(time, 0, left_elbow_pitch_first, start_end, 0*-0.017453292519943295, reach1_end, frame1_Elbow_Pitch*-0.017453292519943295, frame1_end, frame1_Elbow_Pitch*-0.017453292519943295, reach2_end, frame2_Elbow_Pitch*-0.017453292519943295, frame2_end, frame2_Elbow_Pitch*-0.017453292519943295, reach3_end, frame3_Elbow_Pitch*-0.017453292519943295, frame3_end, frame3_Elbow_Pitch*-0.017453292519943295, reach4_end, frame4_Elbow_Pitch*-0.017453292519943295, frame4_end, frame4_Elbow_Pitch*-0.017453292519943295, reach5_end, frame5_Elbow_Pitch*-0.017453292519943295)" kp="75.0 + arms_extra_kp" kd="1.0 + arms_extra_kd" lead="0" />
    <drive motor="lae4" angle="line(time, 0, left_elbow_yaw_first, start_end, 0*0.017453292519943295, reach1_end, frame1_Elbow_Yaw*0.017453292519943295, frame1_end, frame1_Elbow_Yaw*0.017453292519943295, reach2_end, frame2_Elbow_Yaw*0.017453292519943295, frame2_end, frame2_Elbow_Yaw*0.017453292519943295, reach3_end, frame3_Elbow_Yaw*0.017453292519943295, frame3_end, frame3_Elbow_Yaw*0.017453292519943295, reach4_end, frame4_Elbow_Yaw*0.017453292519943295, frame4_end, frame4_Elbow_Yaw*0.017453292519943295, reach5_end, frame5_Elbow_Yaw*0.017453292519943295)" kp="75.0 + arms_extra_kp" kd="1.0 + arms_extra_kd" lead="0" />
    <drive motor="rae1" angle="line(time, 0, right_shoulder_pitch_first, start_end, 0*-0.017453292519943295, reach1_end, frame1_Shoulder_Pitch*-0.017453292519943295, frame1_end, frame1_Shoulder_Pitch*-0.017453292519943295, reach2_end, frame2_Shoulder_Pitch*-0.017453292519943295, frame2_end, frame2_Shoulder_Pitch*-0.017453292519943295, reach3_end, frame3_Shoulder_Pitch*-0.017453292519943295, frame3_end, frame3_Shoulder_Pitch*-0.017453292519943295, reach4_end, frame4_Shoulder_Pitch*-0.017453292519943295, frame4_end, frame4_Shoulder_Pitch*-0.017453292519943295, reach5_end, frame5_Shoulder_Pitch*-0.017453292519943295)" kp="75.0 + arms_extra_kp" kd="1.0 + arms_extra_kd" lead="0" />
    <drive motor="rae2" angle="line(time, 0, right_shoulder_roll_first, start_end, 0*-0.017453292519943295, reach1_end, frame1_Shoulder_Roll*-0.017453292519943295, frame1_end, frame1_Shoulder_Roll*-0.017453292519943295, reach2_end, frame2_Shoulder_Roll*-0.017453292519943295, frame2_end, frame2_Shoulder_Roll*-0.017453292519943295, reach3_end, frame3_Shoulder_Roll*-0.017453292519943295, frame3_end, frame3_Shoulder_Roll*-0.017453292519943295, reach4_end, frame4_Shoulder_Roll*-0.017453292519943295, frame4_end, frame4_Shoulder_Roll*-0.017453292519943295, reach5_end, frame5_Shoulder_Roll*-0.017453292519943295)" kp="75.0 + arms_extra_kp" kd="1.0 + arms_extra_kd" lead="0" />
    <drive motor="rae3" angle="line(time, 0, right_elbow_pitch_first, start_end, 0*-0.017453292519943295, reach1_end, frame1_Elbow_Pitch*-0.017453292519943295, frame1_end, frame1_Elbow_Pitch*-0.017453292519943295, reach2_end, frame2_Elbow_Pitch*-0.017453292519943295, frame2_end, frame2_Elbow_Pitch*-0.017453292519943295, reach3_end, frame3_Elbow_Pitch*-0.017453292519943295, frame3_end, frame3_Elbow_Pitch*-0.017453292519943295, reach4_end, frame4_Elbow_Pitch*-0.017453292519943295, frame4_end, frame4_Elbow_Pitch*-0.017453292519943295, reach5_end, frame5_Elbow_Pitch*-0.017453292519943295)" kp="75.0 + arms_extra_kp" kd="1.0 + arms_extra_kd" lead="0" />
    <drive motor="rae4" angle="line(time, 0, right_elbow_yaw_first, start_end, 0*-0.017453292519943295, reach1_end, frame1_Elbow_Yaw*-0.017453292519943295, frame1_end, frame1_Elbow_Yaw*-0.017453292519943295, reach2_end, frame2_Elbow_Yaw*-0.017453292519943295, frame2_end, frame2_Elbow_Yaw*-0.017453292519943295, reach3_end, frame3_Elbow_Yaw*-0.017453292519943295, frame3_end, frame3_Elbow_Yaw*-0.017453292519943295, reach4_end, frame4_Elbow_Yaw*-0.017453292519943295, frame4_end, frame4_Elbow_Yaw*-0.017453292519943295, reach5_end, frame5_Elbow_Yaw*-0.017453292519943295)" kp="75.0 + arms_extra_kp" kd="1.0 + arms_extra_kd" lead="0" />
    <drive motor="te1" angle="line(time, 0, waist_first, start_end, 0*-0.017453292519943295, reach1_end, 0.0*-0.017453292519943295, frame1_end, 0.0*-0.017453292519943295, reach2_end, 0.0*-0.017453292519943295, frame2_end, 0.0*-0.017453292519943295, reach3_end, 0.0*-0.017453292519943295, frame3_end, 0.0*-0.017453292519943295, reach4_end, 0.0*-0.017453292519943295, frame4_end, 0.0*-0.017453292519943295, reach5_end, 0.0*-0.017453292519943295)" kp="75.0" kd="1.0" lead="0" />
    <drive motor="lle1" angle="line(time, 0, left_hip_pitch_first, start_end, 0*-0.017453292519943295, reach1_end, frame1_Hip_Pitch*-0.017453292519943295, frame1_end, frame1_Hip_Pitch*-0.017453292519943295, reach2_end, frame2_Hip_Pitch*-0.017453292519943295, frame2_end, frame2_Hip_Pitch*-0.017453292519943295, reach3_end, frame3_Hip_Pitch*-0.017453292519943295, frame3_end, frame3_Hip_Pitch*-0.017453292519943295, reach4_end, frame4_Hip_Pitch*-0.017453292519943295, frame4_end, frame4_Hip_Pitch*-0.017453292519943295, reach5_end, frame5_Hip_Pitch*-0.017453292519943295)" kp="75.0 + legs_extra_kp" kd="1.0 + legs_extra_kd" lead="0" />
    <drive motor="lle2" angle="line(time, 0, left_hip_roll_first, start_end, 0*0.017453292519943295, reach1_end, frame1_Hip_Roll*0.017453292519943295, frame1_end, frame1_Hip_Roll*0.017453292519943295, reach2_end, frame2_Hip_Roll*0.017453292519943295, frame2_end, frame2_Hip_Roll*0.017453292519943295, reach3_end, frame3_Hip_Roll*0.017453292519943295, frame3_end, frame3_Hip_Roll*0.017453292519943295, reach4_end, frame4_Hip_Roll*0.017453292519943295, frame4_end, frame4_Hip_Roll*0.017453292519943295, reach5_end, frame5_Hip_Roll*0.017453292519943295)" kp="75.0 + legs_extra_kp" kd="1.0 + legs_extra_kd" lead="0" />
    <drive motor="lle3" angle="line(time, 0, left_hip_yaw_first, start_end, 0*0.017453292519943295, reach1_end, frame1_Hip_Yaw*0.017453292519943295, frame1_end, frame1_Hip_Yaw*0.017453292519943295, reach2_end, frame2_Hip_Yaw*0.017453292519943295, frame2_end, frame2_Hip_Yaw*0.017453292519943295, reach3_end, frame3_Hip_Yaw*0.017453292519943295, frame3_end, frame3_Hip_Yaw*0.017453292519943295, reach4_end, frame4_Hip_Yaw*0.017453292519943295, frame4_end, frame4_Hip_Yaw*0.017453292519943295, reach5_end, frame5_Hip_Yaw*0.017453292519943295)" kp="75.0 + legs_extra_kp" kd="1.0 + legs_extra_kd" lead="0" />
    <drive motor="lle4" angle="line(time, 0, left_knee_first, start_end, 0*-0.017453292519943295, reach1_end, frame1_Knee_Pitch*-0.017453292519943295, frame1_end, frame1_Knee_Pitch*-0.017453292519943295, reach2_end, frame2_Knee_Pitch*-0.017453292519943295, frame2_end, frame2_Knee_Pitch*-0.017453292519943295, reach3_end, frame3_Knee_Pitch*-0.017453292519943295, frame3_end, frame3_Knee_Pitch*-0.017453292519943295, reach4_end, frame4_Knee_Pitch*-0.017453292519943295, frame4_end, frame4_Knee_Pitch*-0.017453292519943295, reach5_end, frame5_Knee_Pitch*-0.017453292519943295)" kp="75.0 + legs_extra_kp" kd="1.0 + legs_extra_kd" lead="0" />
    <drive motor="lle5" angle="line(time, 0, left_ankle_pitch_first, start_end, 0*-0.017453292519943295, reach1_end, frame1_Ankle_Pitch*-0.017453292519943295, frame1_end, frame1_Ankle_Pitch*-0.017453292519943295, reach2_end, frame2_Ankle_Pitch*-0.017453292519943295, frame2_end, frame2_Ankle_Pitch*-0.017453292519943295, reach3_end, frame3_Ankle_Pitch*-0.017453292519943295, frame3_end, frame3_Ankle_Pitch*-0.017453292519943295, reach4_end, frame4_Ankle_Pitch*-0.017453292519943295, frame4_end, frame4_Ankle_Pitch*-0.017453292519943295, reach5_end, frame5_Ankle_Pitch*-0.017453292519943295)" kp="75.0 + legs_extra_kp" kd="1.0 + legs_extra_kd" lead="0" />
    <drive motor="lle6" angle="line(time, 0, left_ankle_roll_first, start_end, 0*0.017453292519943295, reach1_end, frame1_Ankle_Roll*0.017453292519943295, frame1_end, frame1_Ankle_Roll*0.017453292519943295, reach2_end, frame2_Ankle_Roll*0.017453292519943295, frame2_end, frame2_Ankle_Roll*0.017453292519943295, reach3_end, frame3_Ankle_Roll*0.017453292519943295, frame3_end, frame3_Ankle_Roll*0.017453292519943295, reach4_end, frame4_Ankle_Roll*0.017453292519943295, frame4_end, frame4_Ankle_Roll*0.017453292519943295, reach5_end, frame5_Ankle_Roll*0.017453292519943295)" kp="75.0 + legs_extra_kp" kd="1.0 + legs_extra_kd" lead="0" />
    <drive motor="rle1" angle="line(time, 0, right_hip_pitch_first, start_end, 0*-0.017453292519943295, reach1_end, frame1_Hip_Pitch*-0.017453292519943295, frame1_end, frame1_Hip_Pitch*-0.017453292519943295, reach2_end, frame2_Hip_Pitch*-0.017453292519943295, frame2_end, frame2_Hip_Pitch*-0.017453292519943295, reach3_end, frame3_Hip_Pitch*-0.017453292519943295, frame3_end, frame3_Hip_Pitch*-0.017453292519943295, reach4_end, frame4_Hip_Pitch*-0.017453292519943295, frame4_end, frame4_Hip_Pitch*-0.017453292519943295, reach5_end, frame5_Hip_Pitch*-0.017453292519943295)" kp="75.0 + legs_extra_kp" kd="1.0 + legs_extra_kd" lead="0" />
    <drive motor="rle2" angle="line(time, 0, right_hip_roll_first, start_end, 0*-0.017453292519943295, reach1_end, frame1_Hip_Roll*-0.017453292519943295, frame1_end, frame1_Hip_Roll*-0.017453292519943295, reach2_end, frame2_Hip_Roll*-0.017453292519943295, frame2_end, frame2_Hip_Roll*-0.017453292519943295, reach3_end, frame3_Hip_Roll*-0.017453292519943295, frame3_end, frame3_Hip_Roll*-0.017453292519943295, reach4_end, frame4_Hip_Roll*-0.017453292519943295, frame4_end, frame4_Hip_Roll*-0.017453292519943295, reach5_end, frame5_Hip_Roll*-0.017453292519943295)" kp="75.0 + legs_extra_kp" kd="1.0 + legs_extra_kd" lead="0" />
    <drive motor="rle3" angle="line(time, 0, right_hip_yaw_first, start_end, 0*-0.017453292519943295, reach1_end, frame1_Hip_Yaw*-0.017453292519943295, frame1_end, frame1_Hip_Yaw*-0.017453292519943295, reach2_end, frame2_Hip_Yaw*-0.017453292519943295, frame2_end, frame2_Hip_Yaw*-0.017453292519943295, reach3_end, frame3_Hip_Yaw*-0.017453292519943295, frame3_end, frame3_Hip_Yaw*-0.017453292519943295, reach4_end, frame4_Hip_Yaw*-0.017453292519943295, frame4_end, frame4_Hip_Yaw*-0.017453292519943295, reach5_end, frame5_Hip_Yaw*-0.017453292519943295)" kp="75.0 + legs_extra_kp" kd="1.0 + legs_extra_kd" lead="0" />
    <drive motor="rle4" angle="line(time, 0, right_knee_first, start_end, 0*-0.017453292519943295, reach1_end, frame1_Knee_Pitch*-0.017453292519943295, frame1_end, frame1_Knee_Pitch*-0.017453292519943295, reach2_end, frame2_Knee_Pitch*-0.017453292519943295, frame2_end, frame2_Knee_Pitch*-0.017453292519943295, reach3_end, frame3_Knee_Pitch*-0.017453292519943295, frame3_end, frame3_Knee_Pitch*-0.017453292519943295, reach4_end, frame4_Knee_Pitch*-0.017453292519943295, frame4_end, frame4_Knee_Pitch*-0.017453292519943295, reach5_end, frame5_Knee_Pitch*-0.017453292519943295)" kp="75.0 + legs_extra_kp" kd="1.0 + legs_extra_kd" lead="0" />
    <drive motor="rle5" angle="line(time, 0, right_ankle_pitch_first, start_end, 0*-0.017453292519943295, reach1_end, frame1_Ankle_Pitch*-0.017453292519943295, frame1_end, frame1_Ankle_Pitch*-0.017453292519943295, reach2_end, frame2_Ankle_Pitch*-0.017453292519943295, frame2_end, frame2_Ankle_Pitch*-0.017453292519943295, reach3_end, frame3_Ankle_Pitch*-0.017453292519943295, frame3_end, frame3_Ankle_Pitch*-0.017453292519943295, reach4_end, frame4_Ankle_Pitch*-0.017453292519943295, frame4_end, frame4_Ankle_Pitch*-0.017453292519943295, reach5_end, frame5_Ankle_Pitch*-0.017453292519943295)" kp="75.0 + legs_extra_kp" kd="1.0 + legs_extra_kd" lead="0" />
    <drive motor="rle6" angle="line(time, 0, right_ankle_roll_first, start_end, 0*-0.017453292519943295, reach1_end, frame1_Ankle_Roll*-0.017453292519943295, frame1_end, frame1_Ankle_Roll*-0.017453292519943295, reach2_end, frame2_Ankle_Roll*-0.017453292519943295, frame2_end, frame2_Ankle_Roll*-0.017453292519943295, reach3_end, frame3_Ankle_Roll*-0.017453292519943295, frame3_end, frame3_Ankle_Roll*-0.017453292519943295, reach4_end, frame4_Ankle_Roll*-0.017453292519943295, frame4_end, frame4_Ankle_Roll*-0.017453292519943295, reach5_end, frame5_Ankle_Roll*-0.017453292519943295)" kp="75.0 + legs_extra_kp" kd="1.0 + legs_extra_kd" lead="0" />
  </drives>
  <design name="stock-get-up-back.yaml">version = 1
interpolation = "line"
description = "Tuned from stock-get-up-back.yaml"

[task]
name = "get-up"
side = "back"
enough = 0.7
push = 0.12

[score]

[search]
budget = 60000.0
population = 4
trials = 2
spread = 0.15

[parameters]
frame1_delta = {min = 0, max = 0.67, spread = 0.2128, start = 0.52}
frame1_ramp = {min = 0, max = 1, spread = 0.39, start = 0}
frame1_Shoulder_Pitch = {min = -99.901, max = 219.649, spread = 50.6122, start = 0.0}
frame1_Shoulder_Roll = {min = -129.695, max = 119.954, spread = 36.9816, start = -80.0}
frame1_Elbow_Pitch = {min = -160.061, max = 160.061, spread = 50.724, start = 0.0}
frame1_Elbow_Yaw = {min = -169.802, max = 30.0, spread = 27.2613, start = -90.0}
frame1_Hip_Pitch = {min = -119.954, max = 133.132, spread = 37.6519, start = 100.0}
frame1_Hip_Roll = {min = -41.459, max = 119.954, spread = 9.8878, start = 0.0}
frame1_Hip_Yaw = {min = -87.296, max = 87.296, spread = 22.3454, start = 0.0}
frame1_Knee_Pitch = {min = -164.072, max = 30.0, spread = 26.1441, start = -90.0}
frame1_Ankle_Pitch = {min = -50.054, max = 79.847, spread = 13.6307, start = 0.0}
frame1_Ankle_Roll = {min = -55.21, max = 55.21, spread = 4.916, start = 0.0}
frame2_delta = {min = 0, max = 0.57, spread = 0.1738, start = 0.42}
frame2_ramp = {min = 0, max = 1, spread = 0.39, start = 0}
frame2_Shoulder_Pitch = {min = -150.0, max = 219.649, spread = 50.6122, start = -120.0}
frame2_Shoulder_Roll = {min = -129.695, max = 119.954, spread = 36.9816, start = -80.0}
frame2_Elbow_Pitch = {min = -160.061, max = 160.061, spread = 50.724, start = 0.0}
frame2_Elbow_Yaw = {min = -169.802, max = 30.0, spread = 27.2613, start = -20.0}
frame2_Hip_Pitch = {min = -119.954, max = 133.132, spread = 37.6519, start = 30.0}
frame2_Hip_Roll = {min = -41.459, max = 119.954, spread = 9.8878, start = 0.0}
frame2_Hip_Yaw = {min = -87.296, max = 87.296, spread = 22.3454, start = 0.0}
frame2_Knee_Pitch = {min = -164.072, max = 30.0, spread = 26.1441, start = -130.0}
frame2_Ankle_Pitch = {min = -50.054, max = 79.847, spread = 13.6307, start = 20.0}
frame2_Ankle_Roll = {min = -55.21, max = 55.21, spread = 4.916, start = 0.0}
frame3_delta = {min = 0, max = 0.65, spread = 0.205, start = 0.5}
frame3_ramp = {min = 0, max = 1, spread = 0.39, start = 0}
frame3_Shoulder_Pitch = {min = -99.901, max = 219.649, spread = 50.6122, start = -60.0}
frame3_Shoulder_Roll = {min = -129.695, max = 119.954, spread = 36.9816, start = -80.0}
frame3_Elbow_Pitch = {min = -160.061, max = 160.061, spread = 50.724, start = 0.0}
frame3_Elbow_Yaw = {min = -169.802, max = 30.0, spread = 27.2613, start = 0.0}
frame3_Hip_Pitch = {min = -119.954, max = 230.0, spread = 37.6519, start = 200.0}
frame3_Hip_Roll = {min = -41.459, max = 119.954, spread = 9.8878, start = 0.0}
frame3_Hip_Yaw = {min = -87.296, max = 87.296, spread = 22.3454, start = 0.0}
frame3_Knee_Pitch = {min = -164.072, max = 30.0, spread = 26.1441, start = -130.0}
frame3_Ankle_Pitch = {min = -50.054, max = 80.0, spread = 13.6307, start = 50.0}
frame3_Ankle_Roll = {min = -55.21, max = 55.21, spread = 4.916, start = 0.0}
frame4_delta = {min = 0, max = 0.77, spread = 0.2518, start = 0.62}
frame4_ramp = {min = 0, max = 1, spread = 0.39, start = 0}
frame4_Shoulder_Pitch = {min = -99.901, max = 219.649, spread = 50.6122, start = 60.0}
frame4_Shoulder_Roll = {min = -129.695, max = 119.954, spread = 36.9816, start = -80.0}
frame4_Elbow_Pitch = {min = -160.061, max = 160.061, spread = 50.724, start = 0.0}
frame4_Elbow_Yaw = {min = -169.802, max = 30.0, spread = 27.2613, start = 0.0}
frame4_Hip_Pitch = {min = -119.954, max = 133.132, spread = 37.6519, start = 55.0}
frame4_Hip_Roll = {min = -41.459, max = 119.954, spread = 9.8878, start = 0.0}
frame4_Hip_Yaw = {min = -87.296, max = 87.296, spread = 22.3454, start = 0.0}
frame4_Knee_Pitch = {min = -164.072, max = 30.0, spread = 26.1441, start = -70.0}
frame4_Ankle_Pitch = {min = -50.054, max = 79.847, spread = 13.6307, start = 32.5}
frame4_Ankle_Roll = {min = -55.21, max = 55.21, spread = 4.916, start = 0.0}
frame5_ramp = {min = 0, max = 1, spread = 0.39, start = 0}
frame5_Shoulder_Pitch = {min = -99.901, max = 219.649, spread = 50.6122, start = 0.0}
frame5_Shoulder_Roll = {min = -129.695, max = 119.954, spread = 36.9816, start = -80.0}
frame5_Elbow_Pitch = {min = -160.061, max = 160.061, spread = 50.724, start = 0.0}
frame5_Elbow_Yaw = {min = -169.802, max = 30.0, spread = 27.2613, start = 0.0}
frame5_Hip_Pitch = {min = -15.0, max = 35.0, spread = 3.0, start = 10.0}
frame5_Hip_Roll = {min = -25.0, max = 25.0, spread = 3.0, start = 0.0}
frame5_Hip_Yaw = {min = -25.0, max = 25.0, spread = 3.0, start = 0.0}
frame5_Knee_Pitch = {min = -45.0, max = 5.0, spread = 3.0, start = -20.0}
frame5_Ankle_Pitch = {min = -15.0, max = 35.0, spread = 3.0, start = 10.0}
frame5_Ankle_Roll = {min = -25.0, max = 25.0, spread = 3.0, start = 0.0}
arms_extra_kp = {min = -55.0, max = 325.0, spread = 80.0, start = 0}
arms_extra_kd = {min = -0.7, max = 2.6, spread = 0.72, start = 0}
legs_extra_kp = {min = 0, max = 325.0, spread = 80.0, start = 0}
legs_extra_kd = {min = 0, max = 2.6, spread = 0.72, start = 0}

[joints]

[gains.he1]
kp = "75.0"
kd = "1.0"

[gains.he2]
kp = "75.0"
kd = "1.0"

[gains.lae1]
kp = "75.0 + arms_extra_kp"
kd = "1.0 + arms_extra_kd"

[gains.rae1]
kp = "75.0 + arms_extra_kp"
kd = "1.0 + arms_extra_kd"

[gains.lae2]
kp = "75.0 + arms_extra_kp"
kd = "1.0 + arms_extra_kd"

[gains.rae2]
kp = "75.0 + arms_extra_kp"
kd = "1.0 + arms_extra_kd"

[gains.lae3]
kp = "75.0 + arms_extra_kp"
kd = "1.0 + arms_extra_kd"

[gains.rae3]
kp = "75.0 + arms_extra_kp"
kd = "1.0 + arms_extra_kd"

[gains.lae4]
kp = "75.0 + arms_extra_kp"
kd = "1.0 + arms_extra_kd"

[gains.rae4]
kp = "75.0 + arms_extra_kp"
kd = "1.0 + arms_extra_kd"

[gains.te1]
kp = "75.0"
kd = "1.0"

[gains.lle1]
kp = "75.0 + legs_extra_kp"
kd = "1.0 + legs_extra_kd"

[gains.rle1]
kp = "75.0 + legs_extra_kp"
kd = "1.0 + legs_extra_kd"

[gains.lle2]
kp = "75.0 + legs_extra_kp"
kd = "1.0 + legs_extra_kd"

[gains.rle2]
kp = "75.0 + legs_extra_kp"
kd = "1.0 + legs_extra_kd"

[gains.lle3]
kp = "75.0 + legs_extra_kp"
kd = "1.0 + legs_extra_kd"

[gains.rle3]
kp = "75.0 + legs_extra_kp"
kd = "1.0 + legs_extra_kd"

[gains.lle4]
kp = "75.0 + legs_extra_kp"
kd = "1.0 + legs_extra_kd"

[gains.rle4]
kp = "75.0 + legs_extra_kp"
kd = "1.0 + legs_extra_kd"

[gains.lle5]
kp = "75.0 + legs_extra_kp"
kd = "1.0 + legs_extra_kd"

[gains.rle5]
kp = "75.0 + legs_extra_kp"
kd = "1.0 + legs_extra_kd"

[gains.lle6]
kp = "75.0 + legs_extra_kp"
kd = "1.0 + legs_extra_kd"

[gains.rle6]
kp = "75.0 + legs_extra_kp"
kd = "1.0 + legs_extra_kd"

[[keyframes]]
name = "start"
duration = "0"
joints.he1 = "0*-0.017453292519943295"
joints.he2 = "0*-0.017453292519943295"
joints.lae1 = "0*-0.017453292519943295"
joints.rae1 = "0*-0.017453292519943295"
joints.lae2 = "0*0.017453292519943295"
joints.rae2 = "0*-0.017453292519943295"
joints.lae3 = "0*-0.017453292519943295"
joints.rae3 = "0*-0.017453292519943295"
joints.lae4 = "0*0.017453292519943295"
joints.rae4 = "0*-0.017453292519943295"
joints.te1 = "0*-0.017453292519943295"
joints.lle1 = "0*-0.017453292519943295"
joints.rle1 = "0*-0.017453292519943295"
joints.lle2 = "0*0.017453292519943295"
joints.rle2 = "0*-0.017453292519943295"
joints.lle3 = "0*0.017453292519943295"
joints.rle3 = "0*-0.017453292519943295"
joints.lle4 = "0*-0.017453292519943295"
joints.rle4 = "0*-0.017453292519943295"
joints.lle5 = "0*-0.017453292519943295"
joints.rle5 = "0*-0.017453292519943295"
joints.lle6 = "0*0.017453292519943295"
joints.rle6 = "0*-0.017453292519943295"

[[keyframes]]
name = "reach1"
duration = "frame1_delta*frame1_ramp"
joints.he1 = "0.0*-0.017453292519943295"
joints.he2 = "0.0*-0.017453292519943295"
joints.lae1 = "frame1_Shoulder_Pitch*-0.017453292519943295"
joints.rae1 = "frame1_Shoulder_Pitch*-0.017453292519943295"
joints.lae2 = "frame1_Shoulder_Roll*0.017453292519943295"
joints.rae2 = "frame1_Shoulder_Roll*-0.017453292519943295"
joints.lae3 = "frame1_Elbow_Pitch*-0.017453292519943295"
joints.rae3 = "frame1_Elbow_Pitch*-0.017453292519943295"
joints.lae4 = "frame1_Elbow_Yaw*0.017453292519943295"
joints.rae4 = "frame1_Elbow_Yaw*-0.017453292519943295"
joints.te1 = "0.0*-0.017453292519943295"
joints.lle1 = "frame1_Hip_Pitch*-0.017453292519943295"
joints.rle1 = "frame1_Hip_Pitch*-0.017453292519943295"
joints.lle2 = "frame1_Hip_Roll*0.017453292519943295"
joints.rle2 = "frame1_Hip_Roll*-0.017453292519943295"
joints.lle3 = "frame1_Hip_Yaw*0.017453292519943295"
joints.rle3 = "frame1_Hip_Yaw*-0.017453292519943295"
joints.lle4 = "frame1_Knee_Pitch*-0.017453292519943295"
joints.rle4 = "frame1_Knee_Pitch*-0.017453292519943295"
joints.lle5 = "frame1_Ankle_Pitch*-0.017453292519943295"
joints.rle5 = "frame1_Ankle_Pitch*-0.017453292519943295"
joints.lle6 = "frame1_Ankle_Roll*0.017453292519943295"
joints.rle6 = "frame1_Ankle_Roll*-0.017453292519943295"

[[keyframes]]
name = "frame1"
duration = "frame1_delta*(1 - frame1_ramp)"

[[keyframes]]
name = "reach2"
duration = "frame2_delta*frame2_ramp"
joints.he1 = "0.0*-0.017453292519943295"
joints.he2 = "0.0*-0.017453292519943295"
joints.lae1 = "frame2_Shoulder_Pitch*-0.017453292519943295"
joints.rae1 = "frame2_Shoulder_Pitch*-0.017453292519943295"
joints.lae2 = "frame2_Shoulder_Roll*0.017453292519943295"
joints.rae2 = "frame2_Shoulder_Roll*-0.017453292519943295"
joints.lae3 = "frame2_Elbow_Pitch*-0.017453292519943295"
joints.rae3 = "frame2_Elbow_Pitch*-0.017453292519943295"
joints.lae4 = "frame2_Elbow_Yaw*0.017453292519943295"
joints.rae4 = "frame2_Elbow_Yaw*-0.017453292519943295"
joints.te1 = "0.0*-0.017453292519943295"
joints.lle1 = "frame2_Hip_Pitch*-0.017453292519943295"
joints.rle1 = "frame2_Hip_Pitch*-0.017453292519943295"
joints.lle2 = "frame2_Hip_Roll*0.017453292519943295"
joints.rle2 = "frame2_Hip_Roll*-0.017453292519943295"
joints.lle3 = "frame2_Hip_Yaw*0.017453292519943295"
joints.rle3 = "frame2_Hip_Yaw*-0.017453292519943295"
joints.lle4 = "frame2_Knee_Pitch*-0.017453292519943295"
joints.rle4 = "frame2_Knee_Pitch*-0.017453292519943295"
joints.lle5 = "frame2_Ankle_Pitch*-0.017453292519943295"
joints.rle5 = "frame2_Ankle_Pitch*-0.017453292519943295"
joints.lle6 = "frame2_Ankle_Roll*0.017453292519943295"
joints.rle6 = "frame2_Ankle_Roll*-0.017453292519943295"

[[keyframes]]
name = "frame2"
duration = "frame2_delta*(1 - frame2_ramp)"

[[keyframes]]
name = "reach3"
duration = "frame3_delta*frame3_ramp"
joints.he1 = "0.0*-0.017453292519943295"
joints.he2 = "0.0*-0.017453292519943295"
joints.lae1 = "frame3_Shoulder_Pitch*-0.017453292519943295"
joints.rae1 = "frame3_Shoulder_Pitch*-0.017453292519943295"
joints.lae2 = "frame3_Shoulder_Roll*0.017453292519943295"
joints.rae2 = "frame3_Shoulder_Roll*-0.017453292519943295"
joints.lae3 = "frame3_Elbow_Pitch*-0.017453292519943295"
joints.rae3 = "frame3_Elbow_Pitch*-0.017453292519943295"
joints.lae4 = "frame3_Elbow_Yaw*0.017453292519943295"
joints.rae4 = "frame3_Elbow_Yaw*-0.017453292519943295"
joints.te1 = "0.0*-0.017453292519943295"
joints.lle1 = "frame3_Hip_Pitch*-0.017453292519943295"
joints.rle1 = "frame3_Hip_Pitch*-0.017453292519943295"
joints.lle2 = "frame3_Hip_Roll*0.017453292519943295"
joints.rle2 = "frame3_Hip_Roll*-0.017453292519943295"
joints.lle3 = "frame3_Hip_Yaw*0.017453292519943295"
joints.rle3 = "frame3_Hip_Yaw*-0.017453292519943295"
joints.lle4 = "frame3_Knee_Pitch*-0.017453292519943295"
joints.rle4 = "frame3_Knee_Pitch*-0.017453292519943295"
joints.lle5 = "frame3_Ankle_Pitch*-0.017453292519943295"
joints.rle5 = "frame3_Ankle_Pitch*-0.017453292519943295"
joints.lle6 = "frame3_Ankle_Roll*0.017453292519943295"
joints.rle6 = "frame3_Ankle_Roll*-0.017453292519943295"

[[keyframes]]
name = "frame3"
duration = "frame3_delta*(1 - frame3_ramp)"

[[keyframes]]
name = "reach4"
duration = "frame4_delta*frame4_ramp"
joints.he1 = "0.0*-0.017453292519943295"
joints.he2 = "0.0*-0.017453292519943295"
joints.lae1 = "frame4_Shoulder_Pitch*-0.017453292519943295"
joints.rae1 = "frame4_Shoulder_Pitch*-0.017453292519943295"
joints.lae2 = "frame4_Shoulder_Roll*0.017453292519943295"
joints.rae2 = "frame4_Shoulder_Roll*-0.017453292519943295"
joints.lae3 = "frame4_Elbow_Pitch*-0.017453292519943295"
joints.rae3 = "frame4_Elbow_Pitch*-0.017453292519943295"
joints.lae4 = "frame4_Elbow_Yaw*0.017453292519943295"
joints.rae4 = "frame4_Elbow_Yaw*-0.017453292519943295"
joints.te1 = "0.0*-0.017453292519943295"
joints.lle1 = "frame4_Hip_Pitch*-0.017453292519943295"
joints.rle1 = "frame4_Hip_Pitch*-0.017453292519943295"
joints.lle2 = "frame4_Hip_Roll*0.017453292519943295"
joints.rle2 = "frame4_Hip_Roll*-0.017453292519943295"
joints.lle3 = "frame4_Hip_Yaw*0.017453292519943295"
joints.rle3 = "frame4_Hip_Yaw*-0.017453292519943295"
joints.lle4 = "frame4_Knee_Pitch*-0.017453292519943295"
joints.rle4 = "frame4_Knee_Pitch*-0.017453292519943295"
joints.lle5 = "frame4_Ankle_Pitch*-0.017453292519943295"
joints.rle5 = "frame4_Ankle_Pitch*-0.017453292519943295"
joints.lle6 = "frame4_Ankle_Roll*0.017453292519943295"
joints.rle6 = "frame4_Ankle_Roll*-0.017453292519943295"

[[keyframes]]
name = "frame4"
duration = "frame4_delta*(1 - frame4_ramp)"

[[keyframes]]
name = "reach5"
duration = "0.5*frame5_ramp"
joints.he1 = "0.0*-0.017453292519943295"
joints.he2 = "0.0*-0.017453292519943295"
joints.lae1 = "frame5_Shoulder_Pitch*-0.017453292519943295"
joints.rae1 = "frame5_Shoulder_Pitch*-0.017453292519943295"
joints.lae2 = "frame5_Shoulder_Roll*0.017453292519943295"
joints.rae2 = "frame5_Shoulder_Roll*-0.017453292519943295"
joints.lae3 = "frame5_Elbow_Pitch*-0.017453292519943295"
joints.rae3 = "frame5_Elbow_Pitch*-0.017453292519943295"
joints.lae4 = "frame5_Elbow_Yaw*0.017453292519943295"
joints.rae4 = "frame5_Elbow_Yaw*-0.017453292519943295"
joints.te1 = "0.0*-0.017453292519943295"
joints.lle1 = "frame5_Hip_Pitch*-0.017453292519943295"
joints.rle1 = "frame5_Hip_Pitch*-0.017453292519943295"
joints.lle2 = "frame5_Hip_Roll*0.017453292519943295"
joints.rle2 = "frame5_Hip_Roll*-0.017453292519943295"
joints.lle3 = "frame5_Hip_Yaw*0.017453292519943295"
joints.rle3 = "frame5_Hip_Yaw*-0.017453292519943295"
joints.lle4 = "frame5_Knee_Pitch*-0.017453292519943295"
joints.rle4 = "frame5_Knee_Pitch*-0.017453292519943295"
joints.lle5 = "frame5_Ankle_Pitch*-0.017453292519943295"
joints.rle5 = "frame5_Ankle_Pitch*-0.017453292519943295"
joints.lle6 = "frame5_Ankle_Roll*0.017453292519943295"
joints.rle6 = "frame5_Ankle_Roll*-0.017453292519943295"

[[keyframes]]
name = "frame5"
duration = "0.5*(1 - frame5_ramp)"

[[keyframes]]
name = "hold"
duration = "0.3"
</design>
</motion>

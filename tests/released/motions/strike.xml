<?xml version='1.0' encoding='utf-8'?>
<motion version="1" robot="T1" server="0.2.1">
  <command>footwork optimize strike --optimizer cmaes --budget 200000 --seed 1 --start T1/steer</command>
  <outline ease_in="0.15" duration="0" ball_forward="0" ball_left="0" />
  <parameters>
    <parameter name="rate" value="3.755210180692581" />
    <parameter name="duty" value="0.5224740344894178" />
    <parameter name="crouch" value="0.07406153084673453" />
    <parameter name="clearance" value="0.05184048003415797" />
    <parameter name="early_lift" value="-0.49974045774650544" />
    <parameter name="push_off" value="0.0030264069901650785" />
    <parameter name="late_push" value="0.001690800067601787" />
    <parameter name="ahead" value="-0.0011933196415537712" />
    <parameter name="ahead_by_speed" value="-0.018104200672587018" />
    <parameter name="aside_by_speed" value="0.006822209529028168" />
    <parameter name="width" value="-0.0025438441155595935" />
    <parameter name="width_by_side" value="0.05385382907167175" />
    <parameter name="width_by_turn" value="0.005959612725956501" />
    <parameter name="lean" value="0.1699487380105432" />
    <parameter name="lean_by_speed" value="-0.11351825718029747" />
    <parameter name="bank_by_speed" value="0.004601686097080682" />
    <parameter name="bank_in_curve" value="0.03448312047852189" />
    <parameter name="toe_down" value="0.0829384835333064" />
    <parameter name="toe_off" value="0.04230530532277535" />
    <parameter name="toe_in_swing" value="0.17587404026373638" />
    <parameter name="rock" value="-0.05284778126354762" />
    <parameter name="acceleration" value="1.9773234710545207" />
    <parameter name="side_acceleration" value="4.1810793132749335" />
    <parameter name="forward_share" value="0.7709017883711745" />
    <parameter name="backward_share" value="0.9053927620347721" />
    <parameter name="side_share" value="1.010108432018796" />
    <parameter name="turn_share" value="0.5972952396520681" />
    <parameter name="shift_to_speed_up" value="0.042177863514286075" />
    <parameter name="step_by_speed" value="0.07690857116326627" />
    <parameter name="step_by_pitch" value="0.20367575675334626" />
    <parameter name="side_by_speed" value="0.15810735205090082" />
    <parameter name="side_by_roll" value="0.20896149744764655" />
    <parameter name="give" value="0.03516391280745438" />
    <parameter name="side_give" value="-0.4780438437586767" />
    <parameter name="drive_by_pitch" value="5.059654920269564" />
    <parameter name="drive_by_roll" value="1.9451448637775328" />
    <parameter name="hip_by_pitch" value="-0.18332923677370394" />
    <parameter name="hip_by_pitch_rate" value="-0.004036160405966105" />
    <parameter name="hip_by_roll" value="-0.10201064474141805" />
    <parameter name="hip_by_roll_rate" value="0.0010260708154827972" />
    <parameter name="ankle_by_pitch" value="0.9118767532549104" />
    <parameter name="ankle_by_speed" value="0.5995624329799637" />
    <parameter name="level_by_pitch" value="1.9039601122987735" />
    <parameter name="level_by_roll" value="1.3336631359158821" />
    <parameter name="turn_by_yaw" value="0.15228957991604458" />
    <parameter name="smoothing" value="0.04642599694686307" />
    <parameter name="knee_kd" value="11.042721056891642" />
    <parameter name="ball_ahead" value="0.35726818515471426" />
    <parameter name="ball_aside" value="0.15760767227024944" />
    <parameter name="haste" value="2.5757219777132243" />
    <parameter name="side_haste" value="1.6626640961957542" />
    <parameter name="foresight" value="-0.05847898918425376" />
    <parameter name="turn_haste" value="1.842857508225299" />
    <parameter name="turn_foresight" value="0.4315459900090671" />
    <parameter name="top_speed" value="0.8608857400289694" />
    <parameter name="run_up" value="0.0491786567376633" />
    <parameter name="wind" value="0.07898297635106974" />
    <parameter name="strike" value="0.060129991320781465" />
    <parameter name="follow" value="0.08374676373307464" />
    <parameter name="land" value="0.07316000127869304" />
    <parameter name="early" value="0.03796538042383715" />
    <parameter name="kick_phase" value="0.44641902852258003" />
    <parameter name="kick_pace" value="0.8265392876511244" />
    <parameter name="wind_x" value="0.07608290982592232" />
    <parameter name="wind_z" value="0.10514621503067048" />
    <parameter name="wind_pitch" value="0.3643207377848909" />
    <parameter name="strike_x" value="0.2144931345810825" />
    <parameter name="strike_z" value="0.05560530071382242" />
    <parameter name="strike_pitch" value="-0.15911347962588362" />
    <parameter name="follow_x" value="0.26840655807497105" />
    <parameter name="follow_z" value="0.09711152494165268" />
    <parameter name="wind_hip" value="-0.061305850882138795" />
    <parameter name="strike_hip" value="-0.39945315482647586" />
    <parameter name="strike_knee" value="-1.0946337241768653" />
    <parameter name="loose_knee" value="1.4004812289201136" />
    <parameter name="wind_waist" value="-0.020713856146476767" />
    <parameter name="strike_waist" value="0.11968926758330782" />
    <parameter name="kick_arms" value="0.43935241594390884" />
    <parameter name="kick_lean" value="0.05750916790512477" />
    <parameter name="kick_bank" value="0.04446025971604249" />
    <parameter name="kick_rise" value="-0.0010229905652967201" />
    <parameter name="plant_x" value="-0.019158379042504663" />
    <parameter name="plant_in" value="0.04662700787539624" />
    <parameter name="land_x" value="-0.053054506142587325" />
    <parameter name="land_out" value="-0.017029533876143844" />
    <parameter name="aim_by_x" value="0.972299280619917" />
    <parameter name="aim_by_y" value="0.68489753259957" />
    <parameter name="aim_out" value="0.011797117654096646" />
    <parameter name="aim_by_speed" value="0.11039881878223516" />
    <parameter name="aim_by_roll" value="0.6480353835531708" />
    <parameter name="aim_by_drift" value="-0.019025120074107168" />
    <parameter name="toe_out" value="0.012034664837900307" />
    <parameter name="toe_by_yaw" value="1.0908977948583156" />
    <parameter name="turn_out" value="-0.0602005027574831" />
    <parameter name="turn_by_drift" value="-0.09733941268749291" />
    <parameter name="soft_knee" value="9.020740502224989" />
    <parameter name="soft_snap" value="1.4186696664651222" />
    <parameter name="soft_wind" value="-0.16974108867592977" />
    <parameter name="soft_reach" value="-0.10918221806386577" />
    <parameter name="soft_lift" value="-0.014333873486402379" />
    <parameter name="soft_early" value="-0.043441237800841095" />
    <parameter name="soft_drift" value="0.21628135999803613" />
    <parameter name="soft_curve" value="0.49188883231290625" />
    <parameter name="legs_lead" value="1.0912215431890269" />
    <parameter name="hip_pitch_kp" value="330.99644802372137" />
    <parameter name="hip_pitch_kd" value="15.331898313576886" />
    <parameter name="knee_kp" value="244.50128050163485" />
    <parameter name="ankle_pitch_kp" value="201.82167061808025" />
    <parameter name="ankle_roll_kp" value="123.47734954872641" />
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
    <input name="spot_x" lower="-200.0" upper="200.0" />
    <input name="spot_y" lower="-200.0" upper="200.0" />
    <input name="facing" lower="-3.1416" upper="3.1416" />
    <input name="foot" lower="-1.0" upper="1.0" />
    <input name="due" lower="-10.0" upper="10.0" />
    <input name="drift" lower="-3.0" upper="3.0" />
    <input name="length" lower="0.0" upper="30.0" />
  </inputs>
  <states>
    <state name="hip_phase" initial="0" rate="2*pi*cadence" />
    <state name="left_foot_phase" initial="0" rate="2*pi*cadence" />
    <state name="right_foot_phase" initial="pi" rate="2*pi*cadence" />
    <state name="speed_x" initial="0" rate="(vx - speed_x)/smoothing" />
    <state name="speed_y" initial="0" rate="(vy - speed_y)/smoothing" />
    <state name="pace_x" initial="0" rate="clip((forward - pace_x)/0.08, -acceleration, acceleration)" />
    <state name="pace_y" initial="0" rate="clip((sideways - pace_y)/0.08, -side_acceleration, side_acceleration)" />
    <state name="pace_turn" initial="0" rate="clip((turn - pace_turn)/0.08, -10, 10)" />
    <state name="course" initial="0" rate="pace_turn + (yaw + yaw_error - course)/0.04" />
    <state name="left_foot_along" initial="0" rate="left_foot_flying*left_foot_covered*(left_foot_to_x - left_foot_along)/0.02 - (1 - left_foot_flying)*(want_x + give*excess_x + drive_by_pitch*tilt)" />
    <state name="left_foot_across" initial="0" rate="left_foot_flying*left_foot_covered*(left_foot_to_y - left_foot_across)/0.02 - (1 - left_foot_flying)*(want_y + side_give*excess_y - drive_by_roll*heel)" />
    <state name="right_foot_along" initial="0" rate="right_foot_flying*right_foot_covered*(right_foot_to_x - right_foot_along)/0.02 - (1 - right_foot_flying)*(want_x + give*excess_x + drive_by_pitch*tilt)" />
    <state name="right_foot_across" initial="0" rate="right_foot_flying*right_foot_covered*(right_foot_to_y - right_foot_across)/0.02 - (1 - right_foot_flying)*(want_y + side_give*excess_y - drive_by_roll*heel)" />
  </states>
  <signals>
    <signal name="stepping" value="min(1, 8*time)" />
    <signal name="soft" value="min(length, 1)*(1 - min(length/25, 1)**soft_curve)" />
    <signal name="snap" value="strike_knee + soft*soft_snap" />
    <signal name="clock" value="early + soft*soft_early - due" />
    <signal name="begin" value="-wind - strike" />
    <signal name="end" value="follow + land" />
    <signal name="kicking" value="abs(foot)*line(clock, begin - 0.02, 0, begin, 1, end - 0.02, 1, end, 0)" />
    <signal name="effort" value="line(clock, begin, 0, -strike, 1, follow, 1, end, 0)" />
    <signal name="ball_x" value="(spot_x - x)*cos(yaw) + (spot_y - y)*sin(yaw)" />
    <signal name="ball_y" value="(spot_y - y)*cos(yaw) - (spot_x - x)*sin(yaw)" />
    <signal name="askew" value="wrap(facing + foot*turn_out + (turn_by_drift + soft*soft_drift)*drift - yaw)" />
    <signal name="behind" value="abs(foot)*(ball_ahead + run_up*clip(due, 0, 0.6))" />
    <signal name="way_x" value="ball_x - behind*cos(askew) + foot*ball_aside*sin(askew)" />
    <signal name="way_y" value="ball_y - behind*sin(askew) - foot*ball_aside*cos(askew)" />
    <signal name="wish_x" value="haste*(way_x - foresight*speed_x)" />
    <signal name="wish_y" value="side_haste*(way_y - foresight*speed_y)" />
    <signal name="turn" value="clip(turn_haste*(askew - turn_foresight*yaw_error), -2.5, 2.5)" />
    <signal name="within" value="1/max(1, (1 + abs(pace_turn)/3)/top_speed *sqrt(max(wish_x, -1.4*wish_x)**2 + (1.4*wish_y)**2))" />
    <signal name="forward" value="within*wish_x" />
    <signal name="sideways" value="within*wish_y" />
    <signal name="lag" value="wrap(2*pi*(duty + rate*(clock - begin)) + kick_phase - hip_phase - pi*(1 - foot)/2)" />
    <signal name="timing" value="abs(foot)*line(clock, -1.8, 0, -1.6, 1, begin - 0.02, 1, begin, 0)" />
    <signal name="cadence" value="(1 - kicking)*rate*(1 + timing*clip(0.6*lag, -0.15, 0.25)) + kicking*kick_pace*(1 - duty)/(end - begin)" />
    <signal name="on_ground" value="duty/rate" />
    <signal name="want_x" value="forward_share*max(pace_x, 0) + backward_share*min(pace_x, 0)" />
    <signal name="want_y" value="side_share*pace_y" />
    <signal name="excess_x" value="speed_x - want_x" />
    <signal name="excess_y" value="speed_y - want_y" />
    <signal name="posture" value="lean + lean_by_speed*pace_x" />
    <signal name="tilt" value="pitch - posture" />
    <signal name="heel" value="roll + bank_by_speed*pace_y" />
    <signal name="planting" value="line(clock, begin - 0.25, 0, begin - 0.15, 1, 0, 1, follow, 0)" />
    <signal name="step" value="want_x*(on_ground/2 + ahead_by_speed) + step_by_speed*excess_x + step_by_pitch*tilt - shift_to_speed_up*clip((forward - pace_x)/0.3, -1, 1) + bank_in_curve*pace_y*pace_turn" />
    <signal name="side_step" value="want_y*(on_ground/2 + aside_by_speed) + side_by_speed*excess_y - side_by_roll*heel - bank_in_curve*pace_x*pace_turn" />
    <signal name="yaw_error" value="clip(course - yaw, -0.5, 0.5)" />
    <signal name="swivel" value="turn_share*pace_turn*on_ground/2 + turn_by_yaw*yaw_error" />
    <signal name="reach" value="aim_by_x*clip(ball_x - ball_ahead, -0.12, 0.12) + soft*soft_reach" />
    <signal name="kick_x" value="line(clock, -strike, wind_x + soft*soft_wind, 0, strike_x + reach, follow, follow_x + reach)" />
    <signal name="kick_y" value="foot*aim_out + aim_by_drift*drift + clip(aim_by_y*(ball_y - foot*hip_width/2) - aim_by_speed*speed_y - aim_by_roll*roll, -0.15, 0.15)" />
    <signal name="kick_z" value="line(clock, -strike, wind_z, 0, strike_z + soft*soft_lift, follow, follow_z)" />
    <signal name="kick_pitch" value="line(clock, -strike, wind_pitch, 0, strike_pitch)" />
    <signal name="kick_yaw" value="foot*toe_out + toe_by_yaw*clip(askew, -0.4, 0.4)" />
    <signal name="left_foot_kicker" value="max((1)*foot, 0)" />
    <signal name="left_foot_stander" value="max(-(1)*foot, 0)" />
    <signal name="left_foot_share" value="left_foot_kicker*effort" />
    <signal name="left_foot_ground" value="stance(left_foot_phase, duty)" />
    <signal name="left_foot_air" value="swing(left_foot_phase, duty)" />
    <signal name="left_foot_flying" value="min(1e6*left_foot_air, 1)" />
    <signal name="left_foot_landing" value="stepping*(1 + sweep(left_foot_phase, duty))/2" />
    <signal name="left_foot_yawed" value="stepping*swivel*sweep(left_foot_phase, duty)" />
    <signal name="left_foot_walk_x" value="balance + stepping*(ahead - balance + left_foot_along - (1)*hip_width/2*sin(left_foot_yawed))" />
    <signal name="left_foot_walk_y" value="(1)*(width + width_by_side*abs(pace_y) + width_by_turn*abs(pace_turn)) + stepping*left_foot_across" />
    <signal name="left_foot_walk_z" value="stepping*(clearance*(sin(pi*left_foot_air) + early_lift*sin(2*pi*left_foot_air)) - push_off*sin(pi*left_foot_ground) + late_push*sin(2*pi*left_foot_ground)) + left_foot_landing*(level_by_pitch*left_foot_along*tilt - level_by_roll*((1)*hip_width/2 + left_foot_across)*heel)" />
    <signal name="left_foot_walk_pitch" value="stepping*(toe_down - toe_off*pace_x*sweep(left_foot_phase, duty) + toe_in_swing*sin(pi*left_foot_air) + ankle_by_pitch*tilt + ankle_by_speed*excess_x) - left_foot_landing*level_by_pitch*tilt" />
    <signal name="left_foot_to_x" value="step + left_foot_stander*planting*plant_x + left_foot_kicker*kicking*land_x" />
    <signal name="left_foot_to_y" value="side_step + (1)*(left_foot_kicker*kicking*land_out - left_foot_stander*planting*plant_in)" />
    <signal name="left_foot_covered" value="1 - (1 - smooth(left_foot_air + 0.02*cadence/(1 - duty)))/(1.000001 - smooth(left_foot_air))" />
    <signal name="right_foot_kicker" value="max((-1)*foot, 0)" />
    <signal name="right_foot_stander" value="max(-(-1)*foot, 0)" />
    <signal name="right_foot_share" value="right_foot_kicker*effort" />
    <signal name="right_foot_ground" value="stance(right_foot_phase, duty)" />
    <signal name="right_foot_air" value="swing(right_foot_phase, duty)" />
    <signal name="right_foot_flying" value="min(1e6*right_foot_air, 1)" />
    <signal name="right_foot_landing" value="stepping*(1 + sweep(right_foot_phase, duty))/2" />
    <signal name="right_foot_yawed" value="stepping*swivel*sweep(right_foot_phase, duty)" />
    <signal name="right_foot_walk_x" value="balance + stepping*(ahead - balance + right_foot_along - (-1)*hip_width/2*sin(right_foot_yawed))" />
    <signal name="right_foot_walk_y" value="(-1)*(width + width_by_side*abs(pace_y) + width_by_turn*abs(pace_turn)) + stepping*right_foot_across" />
    <signal name="right_foot_walk_z" value="stepping*(clearance*(sin(pi*right_foot_air) + early_lift*sin(2*pi*right_foot_air)) - push_off*sin(pi*right_foot_ground) + late_push*sin(2*pi*right_foot_ground)) + right_foot_landing*(level_by_pitch*right_foot_along*tilt - level_by_roll*((-1)*hip_width/2 + right_foot_across)*heel)" />
    <signal name="right_foot_walk_pitch" value="stepping*(toe_down - toe_off*pace_x*sweep(right_foot_phase, duty) + toe_in_swing*sin(pi*right_foot_air) + ankle_by_pitch*tilt + ankle_by_speed*excess_x) - right_foot_landing*level_by_pitch*tilt" />
    <signal name="right_foot_to_x" value="step + right_foot_stander*planting*plant_x + right_foot_kicker*kicking*land_x" />
    <signal name="right_foot_to_y" value="side_step + (-1)*(right_foot_kicker*kicking*land_out - right_foot_stander*planting*plant_in)" />
    <signal name="right_foot_covered" value="1 - (1 - smooth(right_foot_air + 0.02*cadence/(1 - duty)))/(1.000001 - smooth(right_foot_air))" />
  </signals>
  <targets>
    <target name="hip" chain="" held="0" tip="0.0625 0.0 -0.1155" origin="0.0625 0.0 -0.1155" grounded="false" oriented="true" x="0" y="0" z="abs(foot)*effort*kick_rise - crouch*smooth(time/0.3)" roll="stepping*rock*sin(hip_phase) - bank_by_speed*pace_y + foot*effort*kick_bank + stepping*(hip_by_roll*heel + hip_by_roll_rate*roll_rate)" pitch="posture + abs(foot)*effort*kick_lean + stepping*(hip_by_pitch*tilt + hip_by_pitch_rate*pitch_rate)" yaw="0" />
    <target name="left_foot" chain="te1 lle1 lle2 lle3 lle4 lle5 lle6" held="1" tip="0.0485 0.10625 -0.643354" origin="0.0485 0.10625 -0.643354" grounded="true" oriented="true" x="left_foot_walk_x + left_foot_share*(kick_x - left_foot_walk_x)" y="left_foot_walk_y + left_foot_share*(kick_y - left_foot_walk_y)" z="left_foot_walk_z + left_foot_share*(kick_z - left_foot_walk_z)" roll="0" pitch="left_foot_walk_pitch + left_foot_share*(kick_pitch - left_foot_walk_pitch)" yaw="left_foot_yawed + left_foot_share*(kick_yaw - left_foot_yawed)" />
    <target name="right_foot" chain="te1 rle1 rle2 rle3 rle4 rle5 rle6" held="1" tip="0.0485 -0.10625 -0.643354" origin="0.0485 -0.10625 -0.643354" grounded="true" oriented="true" x="right_foot_walk_x + right_foot_share*(kick_x - right_foot_walk_x)" y="right_foot_walk_y + right_foot_share*(kick_y - right_foot_walk_y)" z="right_foot_walk_z + right_foot_share*(kick_z - right_foot_walk_z)" roll="0" pitch="right_foot_walk_pitch + right_foot_share*(kick_pitch - right_foot_walk_pitch)" yaw="right_foot_yawed + right_foot_share*(kick_yaw - right_foot_yawed)" />
  </targets>
  <drives>
    <drive motor="he1" angle="0" kp="20.0" kd="0.3" lead="0" />
    <drive motor="he2" angle="0" kp="20.0" kd="0.3" lead="0" />
    <drive motor="lae1" angle="(1)*foot*kick_arms*line(clock, -strike, 0, 0, 1, end + 0.2, 0)" kp="40" kd="0.3" lead="0" />
    <drive motor="lae2" angle="0.35 - arm_drop" kp="40" kd="0.3" lead="0" />
    <drive motor="lae3" angle="0" kp="40" kd="0.3" lead="0" />
    <drive motor="lae4" angle="-1" kp="40" kd="0.3" lead="0" />
    <drive motor="rae1" angle="(-1)*foot*kick_arms*line(clock, -strike, 0, 0, 1, end + 0.2, 0)" kp="40" kd="0.3" lead="0" />
    <drive motor="rae2" angle="-(0.35 - arm_drop)" kp="40" kd="0.3" lead="0" />
    <drive motor="rae3" angle="0" kp="40" kd="0.3" lead="0" />
    <drive motor="rae4" angle="-(-1)" kp="40" kd="0.3" lead="0" />
    <drive motor="te1" angle="foot*line(clock, begin, 0, -strike, wind_waist, 0, strike_waist, end, 0)" kp="200" kd="5" lead="0" />
    <drive motor="lle1" angle="max((1)*foot, 0)*line(clock, begin, 0, -strike, wind_hip, 0, strike_hip, follow, 0)" kp="hip_pitch_kp" kd="hip_pitch_kd" lead="legs_lead" />
    <drive motor="lle2" angle="0" kp="hip_pitch_kp" kd="hip_pitch_kd" lead="legs_lead" />
    <drive motor="lle3" angle="0" kp="150" kd="2" lead="legs_lead" />
    <drive motor="lle4" angle="max((1)*foot, 0)*line(clock, -strike, 0, 0, snap, follow, snap, end, 0)" kp="knee_kp" kd="knee_kd + max((1)*foot, 0)*effort*(max(loose_knee + soft*soft_knee, 1) - knee_kd)" lead="legs_lead" />
    <drive motor="lle5" angle="0" kp="ankle_pitch_kp" kd="2" lead="legs_lead" />
    <drive motor="lle6" angle="0" kp="ankle_roll_kp" kd="2" lead="legs_lead" />
    <drive motor="rle1" angle="max((-1)*foot, 0)*line(clock, begin, 0, -strike, wind_hip, 0, strike_hip, follow, 0)" kp="hip_pitch_kp" kd="hip_pitch_kd" lead="legs_lead" />
    <drive motor="rle2" angle="0" kp="hip_pitch_kp" kd="hip_pitch_kd" lead="legs_lead" />
    <drive motor="rle3" angle="0" kp="150" kd="2" lead="legs_lead" />
    <drive motor="rle4" angle="max((-1)*foot, 0)*line(clock, -strike, 0, 0, snap, follow, snap, end, 0)" kp="knee_kp" kd="knee_kd + max((-1)*foot, 0)*effort*(max(loose_knee + soft*soft_knee, 1) - knee_kd)" lead="legs_lead" />
    <drive motor="rle5" angle="0" kp="ankle_pitch_kp" kd="2" lead="legs_lead" />
    <drive motor="rle6" angle="0" kp="ankle_roll_kp" kd="2" lead="legs_lead" />
  </drives>
  <design name="strike"># Step into place and kick a rolling ball in stride, with either foot, at a given moment.
# The gait is that of `steer`, so a search is best started from one: `--start T1/steer`.
# `--set passes=true` tunes passes of a given length, in place of shots.
# Lengths are in metres, angles in radians, times in seconds.
version = 1
description = "Walk to where a ball will be, and kick it in stride as it arrives"
ease_in = 0.15

[task]
name = "strike"
passes = false
push = 0.06

[search]
budget = 200000
population = 32
trials = 4

[inputs]  # places and directions are measured from the pose first seen
spot_x = { min = -200, max = 200 }  # where the ball will be struck; with no foot, where to stand
spot_y = { min = -200, max = 200 }
facing = { min = -3.1416, max = 3.1416 }  # where the ball should go; with no foot, where to face
foot = { min = -1, max = 1 }  # 1 for the left, -1 for the right, 0 for no kick
due = { min = -10, max = 10 }  # seconds until the ball is at the spot
drift = { min = -3, max = 3 }  # its speed there, in m/s to the left of `facing`
length = { min = 0, max = 30 }  # how far it should then roll; 0 for as far as it will

[parameters]
# The gait.
rate = { min = 2, max = 5, start = 3, spread = 0.06 }
duty = { min = 0.3, max = 0.7, start = 0.5, spread = 0.01 }
crouch = { min = "0.03*leg", max = "0.3*leg", start = "0.08*leg", spread = 0.004 }
clearance = { min = "0.04*leg", max = "0.5*leg - crouch", start = "0.12*leg", spread = 0.004 }
early_lift = { min = -0.5, max = 0.5, start = 0, spread = 0.04 }
push_off = { min = "-0.1*leg", max = "0.1*leg", start = 0, spread = 0.0015 }
late_push = { min = "-0.1*leg", max = "0.1*leg", start = 0, spread = 0.001 }
ahead = { min = "-0.2*leg", max = "0.2*leg", start = "balance", spread = 0.004 }
ahead_by_speed = { min = -0.1, max = 0.1, start = 0, spread = 0.004 }
aside_by_speed = { min = -0.1, max = 0.1, start = 0, spread = 0.004 }
width = { min = "-0.3*hip_width", max = "0.3*hip_width", start = 0, spread = 0.005 }
width_by_side = { min = -0.02, max = 0.15, start = 0.05, spread = 0.005 }
width_by_turn = { min = -0.01, max = 0.03, start = 0.004, spread = 0.001 }
lean = { min = -0.2, max = 0.4, start = 0.05, spread = 0.015 }
lean_by_speed = { min = -0.15, max = 0.2, start = 0, spread = 0.01 }
bank_by_speed = { min = -0.3, max = 0.3, start = 0, spread = 0.015 }
bank_in_curve = { min = -0.1, max = 0.1, start = 0.03, spread = 0.004 }
toe_down = { min = -0.3, max = 0.3, start = 0, spread = 0.015 }
toe_off = { min = -0.3, max = 0.5, start = 0, spread = 0.02 }
toe_in_swing = { min = -0.6, max = 0.6, start = 0, spread = 0.03 }
rock = { min = -0.2, max = 0.2, start = 0, spread = 0.008 }
acceleration = { min = 0.8, max = 5, start = 1.8, spread = 0.15 }
side_acceleration = { min = 0.8, max = 5, start = 1.5, spread = 0.15 }
forward_share = { min = 0.4, max = 1.6, start = 1, spread = 0.04 }
backward_share = { min = 0.4, max = 1.6, start = 1, spread = 0.04 }
side_share = { min = 0.4, max = 2, start = 1, spread = 0.05 }
turn_share = { min = 0.3, max = 2, start = 1, spread = 0.05 }
shift_to_speed_up = { min = -0.02, max = 0.08, start = 0.02, spread = 0.004 }
step_by_speed = { min = 0, max = 0.5, start = 0.125, spread = 0.01 }
step_by_pitch = { min = -0.3, max = 1.2, start = "leg/2", spread = 0.03 }
side_by_speed = { min = 0, max = 0.5, start = 0.125, spread = 0.01 }
side_by_roll = { min = -0.3, max = 1.2, start = "leg", spread = 0.03 }
give = { min = -0.5, max = 2, start = 0.5, spread = 0.06 }
side_give = { min = -0.5, max = 2, start = 0.5, spread = 0.06 }
drive_by_pitch = { min = -2, max = 8, start = 2, spread = 0.25 }
drive_by_roll = { min = -2, max = 8, start = 2, spread = 0.25 }
hip_by_pitch = { min = -1.5, max = 1.2, start = 0, spread = 0.05 }
hip_by_pitch_rate = { min = -0.15, max = 0.15, start = 0, spread = 0.004 }
hip_by_roll = { min = -1.5, max = 1.2, start = 0, spread = 0.05 }
hip_by_roll_rate = { min = -0.15, max = 0.15, start = 0, spread = 0.004 }
ankle_by_pitch = { min = -1.5, max = 2, start = 0.5, spread = 0.08 }
ankle_by_speed = { min = -0.4, max = 0.6, start = 0.1, spread = 0.02 }
level_by_pitch = { min = -0.5, max = 2.5, start = 1, spread = 0.08 }
level_by_roll = { min = -0.5, max = 2.5, start = 1, spread = 0.08 }
turn_by_yaw = { min = 0.03, max = 1, start = 0.15, spread = 0.02 }
smoothing = { min = 0.02, max = 0.3, start = 0.06, spread = 0.005 }
knee_kd = { min = 1, max = 14, start = 8, spread = 0.8 }
# The approach: its pace is in proportion to the way that is left.
ball_ahead = { min = "toe + 0.13", max = "toe + 0.4", start = "toe + 0.2", spread = 0.012 }
ball_aside = { min = 0, max = "hip_width", start = "hip_width/2", spread = 0.012 }
haste = { min = 0.8, max = 6, start = 2.5, spread = 0.2 }
side_haste = { min = 0.8, max = 6, start = 2.5, spread = 0.2 }
foresight = { min = -0.1, max = 0.5, start = 0.1, spread = 0.03 }
turn_haste = { min = 1, max = 8, start = 3.5, spread = 0.3 }
turn_foresight = { min = 0, max = 1.5, start = 0.5, spread = 0.1 }
top_speed = { min = 0.6, max = 1.5, start = 1, spread = 0.05 }
run_up = { min = 0, max = 0.6, start = 0.1, spread = 0.03 }
# The kick takes the place of one swing: wind up, strike, follow through and land.
wind = { min = 0.04, max = 0.3, start = 0.1, spread = 0.01 }
strike = { min = 0.03, max = 0.2, start = 0.07, spread = 0.008 }
follow = { min = 0.02, max = 0.15, start = 0.07, spread = 0.006 }
land = { min = 0.04, max = 0.3, start = 0.09, spread = 0.01 }
early = { min = -0.05, max = 0.12, start = 0.07, spread = 0.008 }
kick_phase = { min = -1.5, max = 1.5, start = 0, spread = 0.12 }
kick_pace = { min = 0.5, max = 1.6, start = 1, spread = 0.06 }
wind_x = { min = "-0.8*leg", max = "0.2*leg", start = 0, spread = 0.025 }
wind_z = { min = 0, max = "0.7*leg", start = "0.2*leg", spread = 0.02 }
wind_pitch = { min = -0.5, max = 1.8, start = 0.2, spread = 0.12 }
strike_x = { min = 0, max = "leg", start = "0.5*leg", spread = 0.025 }
strike_z = { min = 0, max = "0.6*leg", start = "0.1*leg", spread = 0.015 }
strike_pitch = { min = -1.2, max = 1.2, start = 0, spread = 0.12 }
follow_x = { min = 0, max = "leg", start = "0.5*leg", spread = 0.025 }
follow_z = { min = 0, max = "0.6*leg", start = "0.2*leg", spread = 0.02 }
wind_hip = { min = -1.5, max = 1.5, start = -0.2, spread = 0.1 }
strike_hip = { min = -1.5, max = 1.5, start = -0.3, spread = 0.1 }
strike_knee = { min = -1.5, max = 1.5, start = -1, spread = 0.12 }
loose_knee = { min = 1, max = 14, start = 2, spread = 0.8 }  # its damping in the kick
wind_waist = { min = -0.8, max = 0.8, start = 0, spread = 0.05 }
strike_waist = { min = -0.8, max = 0.8, start = 0, spread = 0.05 }
kick_arms = { min = -1.5, max = 1.5, start = 0, spread = 0.2 }
kick_lean = { min = -0.4, max = 0.4, start = 0, spread = 0.03 }
kick_bank = { min = -0.4, max = 0.4, start = 0, spread = 0.03 }
kick_rise = { min = "-0.15*leg", max = "0.15*leg", start = 0, spread = 0.006 }
# The standing foot is planted further in, so that it can carry the body for longer.
plant_x = { min = "-0.3*leg", max = "0.3*leg", start = 0, spread = 0.012 }
plant_in = { min = "-0.2*hip_width", max = "0.5*hip_width", start = "0.15*hip_width", spread = 0.008 }
land_x = { min = "-0.3*leg", max = "0.3*leg", start = 0, spread = 0.015 }
land_out = { min = "-0.5*hip_width", max = "0.5*hip_width", start = 0, spread = 0.012 }
# The foot goes to the ball wherever the body is, and points where the ball should go.
aim_by_x = { min = -0.5, max = 2, start = 0.8, spread = 0.15 }
aim_by_y = { min = 0, max = 2, start = 1, spread = 0.1 }
aim_out = { min = -0.12, max = 0.12, start = 0, spread = 0.01 }
aim_by_speed = { min = -0.2, max = 0.4, start = 0.05, spread = 0.025 }
aim_by_roll = { min = -0.5, max = 1.2, start = "leg/2", spread = 0.08 }
aim_by_drift = { min = -0.1, max = 0.1, start = 0, spread = 0.01 }
toe_out = { min = -0.6, max = 0.6, start = 0, spread = 0.04 }
toe_by_yaw = { min = -0.5, max = 2, start = 0.7, spread = 0.15 }
turn_out = { min = -0.6, max = 0.6, start = 0, spread = 0.03 }
turn_by_drift = { min = -0.5, max = 0.3, start = -0.1, spread = 0.03 }
# A pass is a softer kick: the knee is damped, and snaps less and from less far back.
soft_knee = { min = -5, max = 30, start = 5, spread = 1.5 }
soft_snap = { min = -1, max = 3, start = 1, spread = 0.2 }
soft_wind = { min = "-0.5*leg", max = "0.5*leg", start = 0, spread = 0.03 }
soft_reach = { min = "-0.5*leg", max = "0.5*leg", start = 0, spread = 0.03 }
soft_lift = { min = "-0.4*leg", max = "0.4*leg", start = 0, spread = 0.02 }
soft_early = { min = -0.1, max = 0.1, start = 0, spread = 0.015 }
soft_drift = { min = -0.8, max = 0.3, start = -0.1, spread = 0.06 }
soft_curve = { min = 0.1, max = 2, start = 0.5, spread = 0.08 }

[states]
speed_x.rate = "(vx - speed_x)/smoothing"
speed_y.rate = "(vy - speed_y)/smoothing"
pace_x.rate = "clip((forward - pace_x)/0.08, -acceleration, acceleration)"
pace_y.rate = "clip((sideways - pace_y)/0.08, -side_acceleration, side_acceleration)"
pace_turn.rate = "clip((turn - pace_turn)/0.08, -10, 10)"
course.rate = "pace_turn + (yaw + yaw_error - course)/0.04"

[signals]
stepping = "min(1, 8*time)"
soft = "min(length, 1)*(1 - min(length/25, 1)**soft_curve)"
snap = "strike_knee + soft*soft_snap"
# The kick's own clock is zero as the foot is sent through the ball.
clock = "early + soft*soft_early - due"
begin = "-wind - strike"
end = "follow + land"
kicking = "abs(foot)*line(clock, begin - 0.02, 0, begin, 1, end - 0.02, 1, end, 0)"
effort = "line(clock, begin, 0, -strike, 1, follow, 1, end, 0)"
# The spot from the torso, and the way that is left to the place from which to kick.
ball_x = "(spot_x - x)*cos(yaw) + (spot_y - y)*sin(yaw)"
ball_y = "(spot_y - y)*cos(yaw) - (spot_x - x)*sin(yaw)"
askew = "wrap(facing + foot*turn_out + (turn_by_drift + soft*soft_drift)*drift - yaw)"
behind = "abs(foot)*(ball_ahead + run_up*clip(due, 0, 0.6))"
way_x = "ball_x - behind*cos(askew) + foot*ball_aside*sin(askew)"
way_y = "ball_y - behind*sin(askew) - foot*ball_aside*cos(askew)"
wish_x = "haste*(way_x - foresight*speed_x)"
wish_y = "side_haste*(way_y - foresight*speed_y)"
turn = "clip(turn_haste*(askew - turn_foresight*yaw_error), -2.5, 2.5)"
within = """1/max(1, (1 + abs(pace_turn)/3)/top_speed \
    *sqrt(max(wish_x, -1.4*wish_x)**2 + (1.4*wish_y)**2))"""
forward = "within*wish_x"
sideways = "within*wish_y"
# Steps quicken or slow, so that the kicking foot leaves the ground just as the kick begins.
lag = "wrap(2*pi*(duty + rate*(clock - begin)) + kick_phase - hip_phase - pi*(1 - foot)/2)"
timing = "abs(foot)*line(clock, -1.8, 0, -1.6, 1, begin - 0.02, 1, begin, 0)"
cadence = """(1 - kicking)*rate*(1 + timing*clip(0.6*lag, -0.15, 0.25)) \
    + kicking*kick_pace*(1 - duty)/(end - begin)"""
on_ground = "duty/rate"
want_x = "forward_share*max(pace_x, 0) + backward_share*min(pace_x, 0)"
want_y = "side_share*pace_y"
excess_x = "speed_x - want_x"
excess_y = "speed_y - want_y"
posture = "lean + lean_by_speed*pace_x"
tilt = "pitch - posture"
heel = "roll + bank_by_speed*pace_y"
planting = "line(clock, begin - 0.25, 0, begin - 0.15, 1, 0, 1, follow, 0)"
step = """want_x*(on_ground/2 + ahead_by_speed) + step_by_speed*excess_x + step_by_pitch*tilt \
    - shift_to_speed_up*clip((forward - pace_x)/0.3, -1, 1) + bank_in_curve*pace_y*pace_turn"""
side_step = """want_y*(on_ground/2 + aside_by_speed) + side_by_speed*excess_y - side_by_roll*heel \
    - bank_in_curve*pace_x*pace_turn"""
yaw_error = "clip(course - yaw, -0.5, 0.5)"
swivel = "turn_share*pace_turn*on_ground/2 + turn_by_yaw*yaw_error"
reach = "aim_by_x*clip(ball_x - ball_ahead, -0.12, 0.12) + soft*soft_reach"
kick_x = "line(clock, -strike, wind_x + soft*soft_wind, 0, strike_x + reach, follow, follow_x + reach)"
kick_y = """foot*aim_out + aim_by_drift*drift + clip(aim_by_y*(ball_y - foot*hip_width/2) \
    - aim_by_speed*speed_y - aim_by_roll*roll, -0.15, 0.15)"""
kick_z = "line(clock, -strike, wind_z, 0, strike_z + soft*soft_lift, follow, follow_z)"
kick_pitch = "line(clock, -strike, wind_pitch, 0, strike_pitch)"
kick_yaw = "foot*toe_out + toe_by_yaw*clip(askew, -0.4, 0.4)"

[targets.hip]
trajectory = "oscillator"
frequency = "cadence"
z = "abs(foot)*effort*kick_rise - crouch*smooth(time/0.3)"
roll = "stepping*rock*sin(phase) - bank_by_speed*pace_y + foot*effort*kick_bank"
pitch = "posture + abs(foot)*effort*kick_lean"
feedback.roll = "stepping*(hip_by_roll*heel + hip_by_roll_rate*roll_rate)"
feedback.pitch = "stepping*(hip_by_pitch*tilt + hip_by_pitch_rate*pitch_rate)"

[targets.left_foot]
trajectory = "oscillator"
frequency = "cadence"
x = "walk_x + share*(kick_x - walk_x)"
y = "walk_y + share*(kick_y - walk_y)"
z = "walk_z + share*(kick_z - walk_z)"
pitch = "walk_pitch + share*(kick_pitch - walk_pitch)"
yaw = "yawed + share*(kick_yaw - yawed)"

[targets.left_foot.signals]
kicker = "max(side*foot, 0)"
stander = "max(-side*foot, 0)"
share = "kicker*effort"
ground = "stance(phase, duty)"
air = "swing(phase, duty)"
flying = "min(1e6*air, 1)"
landing = "stepping*(1 + sweep(phase, duty))/2"
yawed = "stepping*swivel*sweep(phase, duty)"
walk_x = "balance + stepping*(ahead - balance + along - side*hip_width/2*sin(yawed))"
walk_y = "side*(width + width_by_side*abs(pace_y) + width_by_turn*abs(pace_turn)) + stepping*across"
walk_z = """stepping*(clearance*(sin(pi*air) + early_lift*sin(2*pi*air)) \
    - push_off*sin(pi*ground) + late_push*sin(2*pi*ground)) \
    + landing*(level_by_pitch*along*tilt - level_by_roll*(side*hip_width/2 + across)*heel)"""
walk_pitch = """stepping*(toe_down - toe_off*pace_x*sweep(phase, duty) + toe_in_swing*sin(pi*air) \
    + ankle_by_pitch*tilt + ankle_by_speed*excess_x) - landing*level_by_pitch*tilt"""
# Where a foot in the air will land, and the share of the way there that it covers in a cycle.
to_x = "step + stander*planting*plant_x + kicker*kicking*land_x"
to_y = "side_step + side*(kicker*kicking*land_out - stander*planting*plant_in)"
covered = "1 - (1 - smooth(air + 0.02*cadence/(1 - duty)))/(1.000001 - smooth(air))"

[targets.left_foot.states]
along.rate = "flying*covered*(to_x - along)/0.02 - (1 - flying)*(want_x + give*excess_x + drive_by_pitch*tilt)"
across.rate = "flying*covered*(to_y - across)/0.02 - (1 - flying)*(want_y + side_give*excess_y - drive_by_roll*heel)"

[targets.right_foot]
like = "left_foot"
phase = "pi"

[joints]  # these add to what the targets need, and so drive the motors to their limits
hip_pitch = "max(side*foot, 0)*line(clock, begin, 0, -strike, wind_hip, 0, strike_hip, follow, 0)"
knee = "max(side*foot, 0)*line(clock, -strike, 0, 0, snap, follow, snap, end, 0)"
waist = "foot*line(clock, begin, 0, -strike, wind_waist, 0, strike_waist, end, 0)"
shoulder_pitch = "side*foot*kick_arms*line(clock, -strike, 0, 0, 1, end + 0.2, 0)"
shoulder_roll = "0.35 - arm_drop"
elbow_yaw = -1

[gains]
legs = { kp = 150, kd = 2, lead = { min = -0.5, max = 2, start = 0.5, spread = 0.08 } }
hip_pitch = { kp = { min = 50, max = 800, start = 400, spread = 25 }, kd = { min = 1, max = 20, start = 12, spread = 1 } }
hip_roll = { kp = "hip_pitch_kp", kd = "hip_pitch_kd" }
knee.kp = { min = 50, max = 800, start = 400, spread = 25 }
knee.kd = "knee_kd + max(side*foot, 0)*effort*(max(loose_knee + soft*soft_knee, 1) - knee_kd)"
ankle_pitch.kp = { min = 60, max = 300, start = 150, spread = 12 }
ankle_roll.kp = { min = 5, max = 200, start = 50, spread = 10 }
waist = { kp = 200, kd = 5 }
arms.kp = 40
</design>
</motion>

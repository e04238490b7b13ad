<mujoco model="MuJoCo_Model">
  <compiler angle="radian"/>

  <asset>
    <material name="team"/>
  </asset>

  <worldbody>
    <body name="torso">
      <joint name="root" type="free"/>
      <geom size="0.07 0.12 0.15" pos="0 0 0.09" type="box" priority="1" friction="1 0.01 0.005" mass="12"/>
      <site name="camera" pos="0 0 0"/>
      <site name="torso_origin" pos="0 0 0"/>
      <body name="head" pos="0 0 0.25">
        <joint name="neck" pos="0 0 0" axis="0 0 1" limited="true" range="-1.5708 1.5708" actuatorfrclimited="true" actuatorfrcrange="-7 7" armature="0.01" damping="0.01" frictionloss="0.1"/>
        <geom size="0.07" pos="0 0 0.07" priority="1" friction="1 0.01 0.005" mass="1"/>
      </body>
      <body name="left_arm" pos="0 0.16 0.2">
        <joint name="left_shoulder_pitch" pos="0 0 0" axis="0 1 0" limited="true" range="-3 1.2" actuatorfrclimited="true" actuatorfrcrange="-18 18" armature="0.01" damping="0.01" frictionloss="0.1"/>
        <joint name="left_shoulder_roll" pos="0 0 0" axis="1 0 0" limited="true" range="-0.1 3" actuatorfrclimited="true" actuatorfrcrange="-18 18" armature="0.01" damping="0.01" frictionloss="0.1"/>
        <geom size="0.025 0.135" pos="0 0 -0.135" type="capsule" priority="1" friction="1 0.01 0.005" mass="0.8"/>
      </body>
      <body name="left_thigh" pos="0 0.09 -0.1">
        <joint name="left_hip_pitch" pos="0 0 0" axis="0 1 0" limited="true" range="-1.8 1.5" actuatorfrclimited="true" actuatorfrcrange="-45 45" armature="0.01" damping="0.01" frictionloss="0.1"/>
        <joint name="left_hip_roll" pos="0 0 0" axis="1 0 0" limited="true" range="-0.35 1.5" actuatorfrclimited="true" actuatorfrcrange="-30 30" armature="0.01" damping="0.01" frictionloss="0.1"/>
        <joint name="left_hip_yaw" pos="0 0 0" axis="0 0 1" limited="true" range="-1 1" actuatorfrclimited="true" actuatorfrcrange="-30 30" armature="0.01" damping="0.01" frictionloss="0.1"/>
        <geom size="0.04 0.1" pos="0 0 -0.105" type="capsule" priority="1" friction="1 0.01 0.005" mass="2"/>
        <body name="left_shin" pos="0 0 -0.23">
          <joint name="left_knee" pos="0 0 0" axis="0 1 0" limited="true" range="0 2.3" actuatorfrclimited="true" actuatorfrcrange="-60 60" armature="0.01" damping="0.01" frictionloss="0.1"/>
          <geom size="0.03 0.1" pos="0 0 -0.11" type="capsule" priority="1" friction="1 0.01 0.005" mass="1.2"/>
          <body name="left_foot" pos="0 0 -0.24">
            <joint name="left_ankle_pitch" pos="0 0 0" axis="0 1 0" limited="true" range="-0.9 0.5" actuatorfrclimited="true" actuatorfrcrange="-20 20" armature="0.01" damping="0.01" frictionloss="0.1"/>
            <joint name="left_ankle_roll" pos="0 0 0" axis="1 0 0" limited="true" range="-0.45 0.45" actuatorfrclimited="true" actuatorfrcrange="-15 15" armature="0.01" damping="0.01" frictionloss="0.1"/>
            <geom size="0.1 0.045 0.015" pos="0.015 0 -0.025" type="box" priority="1" friction="1 0.01 0.005" mass="0.5"/>
          </body>
        </body>
      </body>
      <body name="right_arm" pos="0 -0.16 0.2">
        <joint name="right_shoulder_pitch" pos="0 0 0" axis="0 1 0" limited="true" range="-3 1.2" actuatorfrclimited="true" actuatorfrcrange="-18 18" armature="0.01" damping="0.01" frictionloss="0.1"/>
        <joint name="right_shoulder_roll" pos="0 0 0" axis="1 0 0" limited="true" range="-3 0.1" actuatorfrclimited="true" actuatorfrcrange="-18 18" armature="0.01" damping="0.01" frictionloss="0.1"/>
        <geom size="0.025 0.135" pos="0 0 -0.135" type="capsule" priority="1" friction="1 0.01 0.005" mass="0.8"/>
      </body>
      <body name="right_thigh" pos="0 -0.09 -0.1">
        <joint name="right_hip_pitch" pos="0 0 0" axis="0 1 0" limited="true" range="-1.8 1.5" actuatorfrclimited="true" actuatorfrcrange="-45 45" armature="0.01" damping="0.01" frictionloss="0.1"/>
        <joint name="right_hip_roll" pos="0 0 0" axis="1 0 0" limited="true" range="-1.5 0.35" actuatorfrclimited="true" actuatorfrcrange="-30 30" armature="0.01" damping="0.01" frictionloss="0.1"/>
        <joint name="right_hip_yaw" pos="0 0 0" axis="0 0 1" limited="true" range="-1 1" actuatorfrclimited="true" actuatorfrcrange="-30 30" armature="0.01" damping="0.01" frictionloss="0.1"/>
        <geom size="0.04 0.1" pos="0 0 -0.105" type="capsule" priority="1" friction="1 0.01 0.005" mass="2"/>
        <body name="right_shin" pos="0 0 -0.23">
          <joint name="right_knee" pos="0 0 0" axis="0 1 0" limited="true" range="0 2.3" actuatorfrclimited="true" actuatorfrcrange="-60 60" armature="0.01" damping="0.01" frictionloss="0.1"/>
          <geom size="0.03 0.1" pos="0 0 -0.11" type="capsule" priority="1" friction="1 0.01 0.005" mass="1.2"/>
          <body name="right_foot" pos="0 0 -0.24">
            <joint name="right_ankle_pitch" pos="0 0 0" axis="0 1 0" limited="true" range="-0.9 0.5" actuatorfrclimited="true" actuatorfrcrange="-20 20" armature="0.01" damping="0.01" frictionloss="0.1"/>
            <joint name="right_ankle_roll" pos="0 0 0" axis="1 0 0" limited="true" range="-0.45 0.45" actuatorfrclimited="true" actuatorfrcrange="-15 15" armature="0.01" damping="0.01" frictionloss="0.1"/>
            <geom size="0.1 0.045 0.015" pos="0.015 0 -0.025" type="box" priority="1" friction="1 0.01 0.005" mass="0.5"/>
          </body>
        </body>
      </body>
    </body>
  </worldbody>

  <actuator>
    <general name="neck_tau" joint="neck" ctrllimited="false" forcelimited="false"/>
    <general name="neck_pos" joint="neck" ctrllimited="false" forcelimited="false" biastype="affine"/>
    <general name="neck_vel" joint="neck" ctrllimited="false" forcelimited="false" biastype="affine"/>
    <general name="left_shoulder_pitch_tau" joint="left_shoulder_pitch" ctrllimited="false" forcelimited="false"/>
    <general name="left_shoulder_pitch_pos" joint="left_shoulder_pitch" ctrllimited="false" forcelimited="false" biastype="affine"/>
    <general name="left_shoulder_pitch_vel" joint="left_shoulder_pitch" ctrllimited="false" forcelimited="false" biastype="affine"/>
    <general name="left_shoulder_roll_tau" joint="left_shoulder_roll" ctrllimited="false" forcelimited="false"/>
    <general name="left_shoulder_roll_pos" joint="left_shoulder_roll" ctrllimited="false" forcelimited="false" biastype="affine"/>
    <general name="left_shoulder_roll_vel" joint="left_shoulder_roll" ctrllimited="false" forcelimited="false" biastype="affine"/>
    <general name="left_hip_pitch_tau" joint="left_hip_pitch" ctrllimited="false" forcelimited="false"/>
    <general name="left_hip_pitch_pos" joint="left_hip_pitch" ctrllimited="false" forcelimited="false" biastype="affine"/>
    <general name="left_hip_pitch_vel" joint="left_hip_pitch" ctrllimited="false" forcelimited="false" biastype="affine"/>
    <general name="left_hip_roll_tau" joint="left_hip_roll" ctrllimited="false" forcelimited="false"/>
    <general name="left_hip_roll_pos" joint="left_hip_roll" ctrllimited="false" forcelimited="false" biastype="affine"/>
    <general name="left_hip_roll_vel" joint="left_hip_roll" ctrllimited="false" forcelimited="false" biastype="affine"/>
    <general name="left_hip_yaw_tau" joint="left_hip_yaw" ctrllimited="false" forcelimited="false"/>
    <general name="left_hip_yaw_pos" joint="left_hip_yaw" ctrllimited="false" forcelimited="false" biastype="affine"/>
    <general name="left_hip_yaw_vel" joint="left_hip_yaw" ctrllimited="false" forcelimited="false" biastype="affine"/>
    <general name="left_knee_tau" joint="left_knee" ctrllimited="false" forcelimited="false"/>
    <general name="left_knee_pos" joint="left_knee" ctrllimited="false" forcelimited="false" biastype="affine"/>
    <general name="left_knee_vel" joint="left_knee" ctrllimited="false" forcelimited="false" biastype="affine"/>
    <general name="left_ankle_pitch_tau" joint="left_ankle_pitch" ctrllimited="false" forcelimited="false"/>
    <general name="left_ankle_pitch_pos" joint="left_ankle_pitch" ctrllimited="false" forcelimited="false" biastype="affine"/>
    <general name="left_ankle_pitch_vel" joint="left_ankle_pitch" ctrllimited="false" forcelimited="false" biastype="affine"/>
    <general name="left_ankle_roll_tau" joint="left_ankle_roll" ctrllimited="false" forcelimited="false"/>
    <general name="left_ankle_roll_pos" joint="left_ankle_roll" ctrllimited="false" forcelimited="false" biastype="affine"/>
    <general name="left_ankle_roll_vel" joint="left_ankle_roll" ctrllimited="false" forcelimited="false" biastype="affine"/>
    <general name="right_shoulder_pitch_tau" joint="right_shoulder_pitch" ctrllimited="false" forcelimited="false"/>
    <general name="right_shoulder_pitch_pos" joint="right_shoulder_pitch" ctrllimited="false" forcelimited="false" biastype="affine"/>
    <general name="right_shoulder_pitch_vel" joint="right_shoulder_pitch" ctrllimited="false" forcelimited="false" biastype="affine"/>
    <general name="right_shoulder_roll_tau" joint="right_shoulder_roll" ctrllimited="false" forcelimited="false"/>
    <general name="right_shoulder_roll_pos" joint="right_shoulder_roll" ctrllimited="false" forcelimited="false" biastype="affine"/>
    <general name="right_shoulder_roll_vel" joint="right_shoulder_roll" ctrllimited="false" forcelimited="false" biastype="affine"/>
    <general name="right_hip_pitch_tau" joint="right_hip_pitch" ctrllimited="false" forcelimited="false"/>
    <general name="right_hip_pitch_pos" joint="right_hip_pitch" ctrllimited="false" forcelimited="false" biastype="affine"/>
    <general name="right_hip_pitch_vel" joint="right_hip_pitch" ctrllimited="false" forcelimited="false" biastype="affine"/>
    <general name="right_hip_roll_tau" joint="right_hip_roll" ctrllimited="false" forcelimited="false"/>
    <general name="right_hip_roll_pos" joint="right_hip_roll" ctrllimited="false" forcelimited="false" biastype="affine"/>
    <general name="right_hip_roll_vel" joint="right_hip_roll" ctrllimited="false" forcelimited="false" biastype="affine"/>
    <general name="right_hip_yaw_tau" joint="right_hip_yaw" ctrllimited="false" forcelimited="false"/>
    <general name="right_hip_yaw_pos" joint="right_hip_yaw" ctrllimited="false" forcelimited="false" biastype="affine"/>
    <general name="right_hip_yaw_vel" joint="right_hip_yaw" ctrllimited="false" forcelimited="false" biastype="affine"/>
    <general name="right_knee_tau" joint="right_knee" ctrllimited="false" forcelimited="false"/>
    <general name="right_knee_pos" joint="right_knee" ctrllimited="false" forcelimited="false" biastype="affine"/>
    <general name="right_knee_vel" joint="right_knee" ctrllimited="false" forcelimited="false" biastype="affine"/>
    <general name="right_ankle_pitch_tau" joint="right_ankle_pitch" ctrllimited="false" forcelimited="false"/>
    <general name="right_ankle_pitch_pos" joint="right_ankle_pitch" ctrllimited="false" forcelimited="false" biastype="affine"/>
    <general name="right_ankle_pitch_vel" joint="right_ankle_pitch" ctrllimited="false" forcelimited="false" biastype="affine"/>
    <general name="right_ankle_roll_tau" joint="right_ankle_roll" ctrllimited="false" forcelimited="false"/>
    <general name="right_ankle_roll_pos" joint="right_ankle_roll" ctrllimited="false" forcelimited="false" biastype="affine"/>
    <general name="right_ankle_roll_vel" joint="right_ankle_roll" ctrllimited="false" forcelimited="false" biastype="affine"/>
  </actuator>

  <sensor>
    <framequat objtype="site" objname="torso_origin" name="torso_quat"/>
    <framepos objtype="site" objname="torso_origin" name="torso_pos"/>
    <gyro site="torso_origin" name="torso_gyro"/>
    <accelerometer site="torso_origin" name="torso_acc"/>
    <jointpos joint="neck" name="q_neck"/>
    <jointpos joint="left_shoulder_pitch" name="q_left_shoulder_pitch"/>
    <jointpos joint="left_shoulder_roll" name="q_left_shoulder_roll"/>
    <jointpos joint="left_hip_pitch" name="q_left_hip_pitch"/>
    <jointpos joint="left_hip_roll" name="q_left_hip_roll"/>
    <jointpos joint="left_hip_yaw" name="q_left_hip_yaw"/>
    <jointpos joint="left_knee" name="q_left_knee"/>
    <jointpos joint="left_ankle_pitch" name="q_left_ankle_pitch"/>
    <jointpos joint="left_ankle_roll" name="q_left_ankle_roll"/>
    <jointpos joint="right_shoulder_pitch" name="q_right_shoulder_pitch"/>
    <jointpos joint="right_shoulder_roll" name="q_right_shoulder_roll"/>
    <jointpos joint="right_hip_pitch" name="q_right_hip_pitch"/>
    <jointpos joint="right_hip_roll" name="q_right_hip_roll"/>
    <jointpos joint="right_hip_yaw" name="q_right_hip_yaw"/>
    <jointpos joint="right_knee" name="q_right_knee"/>
    <jointpos joint="right_ankle_pitch" name="q_right_ankle_pitch"/>
    <jointpos joint="right_ankle_roll" name="q_right_ankle_roll"/>
    <jointvel joint="neck" name="dq_neck"/>
    <jointvel joint="left_shoulder_pitch" name="dq_left_shoulder_pitch"/>
    <jointvel joint="left_shoulder_roll" name="dq_left_shoulder_roll"/>
    <jointvel joint="left_hip_pitch" name="dq_left_hip_pitch"/>
    <jointvel joint="left_hip_roll" name="dq_left_hip_roll"/>
    <jointvel joint="left_hip_yaw" name="dq_left_hip_yaw"/>
    <jointvel joint="left_knee" name="dq_left_knee"/>
    <jointvel joint="left_ankle_pitch" name="dq_left_ankle_pitch"/>
    <jointvel joint="left_ankle_roll" name="dq_left_ankle_roll"/>
    <jointvel joint="right_shoulder_pitch" name="dq_right_shoulder_pitch"/>
    <jointvel joint="right_shoulder_roll" name="dq_right_shoulder_roll"/>
    <jointvel joint="right_hip_pitch" name="dq_right_hip_pitch"/>
    <jointvel joint="right_hip_roll" name="dq_right_hip_roll"/>
    <jointvel joint="right_hip_yaw" name="dq_right_hip_yaw"/>
    <jointvel joint="right_knee" name="dq_right_knee"/>
    <jointvel joint="right_ankle_pitch" name="dq_right_ankle_pitch"/>
    <jointvel joint="right_ankle_roll" name="dq_right_ankle_roll"/>
  </sensor>
</mujoco>

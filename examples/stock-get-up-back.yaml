# A get-up from the back in the teams' usual style: a few symmetric frames at kp 75, kd 1.
# It never stands on server 0.2.1. docs/team-format.md shows how to find out why, and repair it.
symmetry: true
kp: 75
kd: 1
keyframes:
  - delta: 0.5  # arms by the sides, knees to the chest
    motor_positions:
      Head_yaw: 0
      Head_pitch: 0
      Shoulder_Pitch: 0
      Shoulder_Roll: -80
      Elbow_Pitch: 0
      Elbow_Yaw: -90
      Waist: 0
      Hip_Pitch: 100
      Hip_Roll: 0
      Hip_Yaw: 0
      Knee_Pitch: -90
      Ankle_Pitch: 0
      Ankle_Roll: 0

  - delta: 0.4  # throw the feet down, and push off the floor
    motor_positions:
      Shoulder_Pitch: -120
      Elbow_Yaw: -20
      Hip_Pitch: 30
      Knee_Pitch: -130
      Ankle_Pitch: 20

  - delta: 0.5  # fold forward over the feet
    motor_positions:
      Shoulder_Pitch: -60
      Elbow_Yaw: 0
      Hip_Pitch: 200
      Knee_Pitch: -130
      Ankle_Pitch: 50

  - delta: 0.6  # half way up, with the arms in front
    motor_positions:
      Shoulder_Pitch: 60
      Hip_Pitch: 55
      Knee_Pitch: -70
      Ankle_Pitch: 32.5

  - delta: 0.5  # stand
    motor_positions:
      Shoulder_Pitch: 0
      Hip_Pitch: 10
      Knee_Pitch: -20
      Ankle_Pitch: 10

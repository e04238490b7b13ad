"""A goalkeeper on the real server, which steps to where the ball will cross its line."""

import footwork
from footwork.ball import Predictor
from footwork.sim.server import Server
from footwork.sim.simulator import Placement

FIELD = footwork.Field()
LINE = 0.6 - FIELD.length / 2  # it keeps the goal at -x, from a step in front of it

predictor = Predictor("league")


class Goalkeeper(footwork.Footballer):
    def decide(self) -> footwork.Order:
        if not self.ball.is_rolling:
            return self.wait()
        crossing = predictor.forecast().crossing((LINE, -1), (LINE, 1))
        if crossing is None or abs(crossing.position[1]) > FIELD.goal_width / 2:
            return self.wait()
        return footwork.Order(spot=complex(LINE, crossing.position[1]), facing=0.0)


keeper, robot = Goalkeeper("T1", predictor=predictor), footwork.load_robot("T1")
start = Placement((LINE, 0, robot.lengths["height"]), (1, 0, 0, 0), ball=(LINE + 7, 0, 0.11))

with Server("T1") as server:
    for sideways in (0.35, -0.25):  # m/s; untouched, both shots go in
        perception = server.reset(start, footwork.holding_action(robot.motors))
        deepest = 0.0
        for cycle in range(250):
            if cycle == 40:
                server.place_ball(start.ball, velocity=(-4.8, sideways, 0))
            perception = server.step(keeper.respond(perception))
            deepest = min(deepest, server.ball_position()[0])
        outcome = "Goal" if deepest < -FIELD.length / 2 else "Saved"
        print(f"{outcome}, with the keeper at y = {keeper.body.position.imag:.2f} m.")

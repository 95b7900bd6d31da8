#!/usr/bin/env python3
"""Prints what crapssim's example strategies do with seeded dice, for the tests to compare with ours.

    pip install crapssim==0.4.1
    apps/craps/scripts/crapssim_bankrolls.py > crates/games/craps/tests/data/bankrolls.jsonl

Each line has one run of dice, two digits a roll. For each file of strategies/examples it gives the
last rack, the chips left on the table, and the sum of the racks after every roll.
"""

import json
import random

import crapssim
from crapssim.strategy import examples

BANKROLL = 100_000
RUNS = 3
ROLLS = 2000
# crapssim pays fractions of a chip, so every stake here is one that pays in full.
STRATEGIES = {
    "buy-4-10": examples.BuySampler(),
    "dice-doctor": examples.DiceDoctor(),
    "double-tap": examples.DoubleTap(),
    "hammerlock": examples.HammerLock(5),
    "iron-cross-with-line": examples.IronCross(5),
    "knockout": examples.Knockout(5),
    "lay-5-9": examples.LaySampler(),
    "molly-single-odds": examples.ThreePointMolly(10),
    "pass-place-68": examples.PassLinePlace68(),
    "pass-place-68-move-59": examples.PassLinePlace68Move59(),
    "pass-two-come": examples.Pass2Come(5),
    "place-68-dont-come": examples.Place68DontCome2Odds(dont_come_amount=15),
    "place-68-press-regress": examples.Place68PR(),
    "place-68-two-come": examples.Place682Come(),
    "place-inside": examples.PlaceInside(5),
    "put-6-with-odds": examples.PutWithOdds(),
    "squeeze-play": examples.SqueezePlay(),
    "three-point-dolly": examples.ThreePointDolly(10),
    "world-and-big": examples.QuickProps(),
}


def whole(chips):
    assert abs(chips - round(chips)) < 1e-6, f"{chips} is not a whole number of chips"
    return round(chips)


def play(strategy, dice):
    table = crapssim.Table()
    player = table.add_player(bankroll=BANKROLL, strategy=strategy)
    racks = []
    for roll in dice:
        table.fixed_run([roll])
        racks.append(whole(player.bankroll))
    return [racks[-1], whole(sum(bet.amount for bet in player.bets)), sum(racks)]


def main():
    for seed in range(RUNS):
        rng = random.Random(seed)
        dice = [(rng.randint(1, 6), rng.randint(1, 6)) for _ in range(ROLLS)]
        ends = {name: play(strategy, dice) for name, strategy in STRATEGIES.items()}
        digits = "".join(f"{first}{second}" for first, second in dice)
        print(json.dumps({"bankroll": BANKROLL, "ends": ends, "dice": digits}, separators=(",", ":")))


if __name__ == "__main__":
    main()

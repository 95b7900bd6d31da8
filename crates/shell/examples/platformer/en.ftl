game-name = Meadow
game-tagline = Hop to the flag, and pick up every coin on the way.
mode-alone = One player
mode-together = Two players
control-jump = Jump
status = { $coins ->
    [one] 1 coin
   *[other] { $coins } coins
} · { $lives ->
    [one] 1 life
   *[other] { $lives } lives
}

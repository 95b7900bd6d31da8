language-name = Deutsch

game-name = Wiese
game-tagline = Hüpf zur Fahne und sammle unterwegs alle Münzen.
mode-alone = Allein
mode-together = Zu zweit
control-left = Links
control-right = Rechts
control-jump = Springen
status = { $coins ->
    [one] 1 Münze
   *[other] { $coins } Münzen
} · { $lives } Leben

## The common screens. What is left out here, such as rare notices, shows in English.

continue = Weiter
continue-mode = Weiter · { $mode }
how-to-play = Anleitung
records = Rekorde
settings = Einstellungen
quit = Beenden

more-unfinished = Noch { $count } offene Spiele…
unfinished-matches = Offene Spiele
progress-time = { $time } gespielt
progress-elsewhere = In einem anderen Fenster offen
unfinished-title = Du hast noch ein offenes Spiel
give-up = Aufgeben
give-up-title = Dieses Spiel aufgeben?
give-up-and-start = Aufgeben und neu
give-up-cost = Wenn du aufgibst, geht der Spielstand verloren.

back = Zurück
cancel = Abbrechen
done = Fertig
next = Weiter
previous = Zurück

paused = Pause
resume = Weiterspielen
restart = Neu starten
restart-title = Neu starten?
restart-body = Neu starten heißt aufgeben. { $cost }
save-and-leave = Speichern und beenden
to-title = Hauptmenü

join-title = Wer spielt mit?
join-player = Spieler { $number }
join-free = Noch frei
join-unplugged = Gamepad getrennt
join-keyboard-left = Linke Tasten
join-keyboard-right = Rechte Tasten
join-gamepad = Gamepad { $number }
join-by-keys = Drück { $key } und spiel mit { $keys }
join-by-gamepad = Oder drück den unteren Knopf eines Gamepads

result-won = Geschafft!
result-lost = Verloren
result-new-best = Neuer Rekord
score = Punkte
play-again = Noch einmal
watch-replay = Wiederholung

help-keys-title = Tasten
help-key-pause = Pause oder zurück
help-key-fullscreen = Vollbild
help-key-screenshot = Bildschirmfoto speichern
help-key-overlay = Bildzeiten zeigen

language = Sprache
volume = Lautstärke
music-volume = Musik
mute = Stumm
fullscreen = Vollbild
reduced-motion = Weniger Bewegung
press-a-key = Taste drücken…
reset-keys = Standardtasten
key-Space = Leertaste
key-Enter = Eingabe

records-recent = Zuletzt
records-best = Beste
records-totals = { $played } gespielt · { $won } gewonnen
records-none = Beendete Spiele stehen hier mit ihrer Wiederholung.
verdict-won = Sieg
verdict-lost = Verloren
watch = ▶ Ansehen
just-now = gerade eben
minutes-ago = vor { $count } Min.
hours-ago = { $count ->
    [one] vor einer Stunde
   *[other] vor { $count } Stunden
}
days-ago = { $count ->
    [one] vor einem Tag
   *[other] vor { $count } Tagen
}

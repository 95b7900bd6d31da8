#!/bin/sh
# Makes the sound files beside it, with SoX: 440 Hz at half of full scale, and 880 Hz on a second channel.
set -eu
cd "$(dirname "$0")"
sox -RD -r 8000 -c 1 -n -b 8 mono-8.wav synth 0.1 sine 440 vol 0.5
sox -RD -r 8000 -c 2 -n -b 16 stereo-16.wav synth 0.1 sine 440 sine 880 vol 0.5
sox -RD -r 8000 -c 3 -n -b 24 three-24.wav synth 0.1 sine 440 sine 880 sine 2000 vol 0.5
sox -RD -r 11025 -c 1 -n -e floating-point -b 32 mono-float.wav synth 0.1 sine 440 vol 0.5
sox -RD -r 8000 -c 1 -n --comment "" mono.ogg synth 0.1 sine 440 vol 0.5
sox -RD -r 44100 -c 2 -n --comment "" stereo.ogg synth 2 sine 440 sine 880 vol 0.5

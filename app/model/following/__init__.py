"""Turns what a picture or the watched screen shows into moves and notices. It needs no Qt.

sightings     what can be believed of one look at the screen
seen_game     the rows of a game, pieced together from many looks
follower      when to take a row, and when another game has begun
entering      how rows go into the player's game, around what they did by hand
from_picture  the move and the notices for one picture
from_screen   the same for each look at the watched screen
"""

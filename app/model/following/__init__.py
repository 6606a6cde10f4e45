"""Turns what a picture or the watched screen shows into moves and notices. It needs no Qt.

sightings     what can be believed of one look at the screen
steadiness    when a row has stopped changing
seen_game     the rows of a game, pieced together from many looks
follower      when to wait, to follow a game and to start another
handover      which of the rows seen the player's game has been given
entering      how rows go into that game, around what the player did by hand
switching     what to offer when a board belongs to another game
obstacles     what keeps the watched game from being followed
from_picture  the move and the notices for one picture
from_screen   the same for each look at the watched screen
"""

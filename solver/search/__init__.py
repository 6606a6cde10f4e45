"""Finding the best guess. The search for one board has these few terms.

word      A possible answer, by its row in the table of colours. Heavier words come first.
guess     A word that can be played, by its column, which is also its place in the lexicon.
group     Words that the guesses so far have not told apart, as an ascending tuple.
left      The guesses still allowed. It stays 0 once they have run out.
cost      Of a group: the sum of weight × guesses to reach each word, plus a penalty on the weight
          that is reached too late. The penalty is charged once, at the last allowed guess.
bound     The least that a guess can cost: of the words that give it the same colours, the heaviest
          needs at least one more guess, and the others two.
floor     The least that a group can cost, whatever the guess.
bar       What a guess must cost less than, to be of any use.
forecast  A guess's likely cost. It orders the guesses, and proves nothing.
pool      The guesses that the mode allows at some point of a game.
glance    Bounding a group by its own words, in plain Python. That settles most groups.
sweep     Bounding a whole pool for a group, in NumPy.
race      Trying guesses for a group, each against the bar that the best so far has set.
"""

//! What a student can be told.

use judge::diagnoses;

diagnoses! { general SYMPTOMS;
    SEARCH_RUNS_ON "game-search-runs-on"
    "Your search passes its limit of calls, and had to be stopped. Check that each recursive call is given a child, and not the state itself."
    LEAF_SKIPPED "needed-leaf-skipped"
    "Your search leaves out a leaf that could change the value. Check that your loop covers every move, and that it ends early only when alpha is at least beta. A call must not change its caller's alpha or beta."
    MOVE_NOT_RETURNED "best-move-missing"
    "Your value is right, but you return no move although the game is not over. Record the child whenever you record its value."
    MOVE_NOT_BEST "move-not-best"
    "Your value is right, but your move does not have that value. Replace the best move exactly when a child is strictly better than all those before it."
    LEAF_NOT_CUT "leaf-not-cut"
    "Your answer is right, but you read a leaf that alpha-beta cuts. Write down alpha and beta at each state of this case, and compare them with those of your code."
}

diagnoses! { OF_ANY_SEARCH;
    EXTREME_SCORE "extreme-score-mishandled"
    "Your code goes wrong when a score is exactly 1,000,000 or -1,000,000. Those are legal scores, so your infinity must lie beyond them."
    SCORE_OF_UNFINISHED "score-of-unfinished-game"
    "You ask for the score of a state in which the game is not over. Only a leaf has a score, and the value of any other state comes from its children."
    WEIGHT_OF_NON_MOVE "weight-of-non-move"
    "You ask for the weight of two states that no move joins. The arguments of `weight` are the parent and then its child."
    VALUE_RECOMPUTED "game-value-recomputed"
    "Your code is right on a small game, but on this one it searches the same states again and again. Work out the value of each child once, and keep it in a variable."
    TRANSPOSITION_MISHANDLED "transposition-mishandled"
    "Your code goes wrong only when two sequences of moves reach the same state. Such a state counts each time, so do not skip it. If you store values, remember that a search with a cut gives only a bound."
    INFINITY_NEGATED "infinity-negated"
    "You negate the smallest value of an integer type, and the result does not fit in that type. Use `-Score::MAX` as minus infinity, and not `Score::MIN`."
    ROOT_PLAYER_ASSUMED "root-player-assumed"
    "Your code is right when one player moves first, and chooses for that same player when the other moves first. Ask `turn` who moves in the state that you are given."
    WRONG_PLAYER "wrong-player-chooses"
    "At some states you take the value that the other player wants. Max takes the highest value of the children and Min the lowest, and `turn` says who moves."
    BEST_STARTS_AT_ZERO "best-value-starts-at-zero"
    "You return 0 when every move is worse than 0 for the player who moves. Begin with a value that is worse for that player than any score."
    INFINITY_RETURNED "infinity-returned"
    "You return your infinity, and not the score of a leaf. Check that Max begins below every score and Min above every score, and that a negamax both negates and swaps any window that it passes down."
    INFINITY_TOO_SMALL "infinity-too-small"
    "Your code is right with small scores and wrong with large ones. A score can be as far from 0 as 1,000,000, so check your first values and your types."
    LEAF_SIGN_WRONG "leaf-sign-wrong"
    "You negate the scores of the leaves at some depths. `score` is always the worth to Max, and `turn` does not say whose move it would be at a leaf, so a negamax must pass its sign down."
    CUT_TOO_EARLY "cut-after-first-move"
    "Below the root, you leave a state after its first move, although nothing allows a cut. Check the test that ends your loop, and the order of alpha and beta in the recursive call."
}

diagnoses! { OF_MOVES;
    VALUE_FOR_MOVER "value-for-the-mover"
    "When Min moves first, your value has the wrong sign. The value is always the worth to Max, whoever moves."
    MOVE_NOT_A_CHILD "best-move-not-a-child"
    "The state that you return is not one move from the state that you were given. Return the child itself, and not the move that the recursive call found for it."
    BOUND_TAKEN_AS_VALUE "cut-value-taken-as-exact"
    "You choose a later move because its result equals the best value so far. After a cut that result is only a bound, so replace the best move only when a child is strictly better."
}

diagnoses! { OF_CUTS;
    NO_CUTS "no-cuts"
    "Your search reads every leaf, as plain minimax does. Narrow the window after each child, pass it to the next child, and leave the loop when alpha is at least beta."
    MOVES_REORDERED "game-moves-reordered"
    "You do not try the moves in the order in which `move_gen` lists them. The cuts depend on that order, so this task fixes it."
    ONE_PLAYER_CUTS "cuts-for-one-player"
    "You cut the moves of one player, but not those of the other. Max raises alpha and Min lowers beta, and both stop when alpha is at least beta."
    ROOT_WINDOW_FRESH "root-window-not-narrowed"
    "You cut deep in the tree, but each move from the root is searched with a fresh window. The root must also pass on the best value that it has found so far."
    NO_CUT_ON_TIE "no-cut-on-a-tie"
    "You cut when alpha is above beta, but not when they are equal. A move that can only equal the best one cannot improve on it."
    BOUND_LOST "window-bound-lost"
    "You cut with a bound that the previous move has just set, but you lose an older one. Pass both alpha and beta down, and never let alpha fall or beta rise."
}

diagnoses! { OF_CHANCE;
    CHANCE_AS_PLAYER "chance-as-a-player"
    "You take the highest or the lowest outcome of chance, as minimax would. Chance does not choose, so its value is the weighted average of its children."
    WEIGHTS_IGNORED "chance-weights-ignored"
    "You treat all the outcomes of chance as equally likely. Multiply the value of each child by the `weight` of its move."
    WEIGHTS_NOT_NORMALISED "chance-weights-not-normalised"
    "You multiply each value by its weight, but you do not divide by the sum of the weights. A weight becomes a probability only after that division."
    AVERAGE_ROUNDED "average-rounded"
    "Your average loses some or all of its fraction. Convert to `f64` before you divide, and do not round or pass through another type."
    PLAYER_AVERAGED "player-as-chance"
    "You take an average at a state in which a player moves. Only `Turn::Chance` is random, and both Max and Min choose their best child."
    TURNS_ASSUMED "turns-assumed-to-alternate"
    "Your code goes wrong when a player moves twice, with or without a move of chance in between. Ask `turn` at every state."
    CUT_BELOW_CHANCE "cut-below-chance"
    "You cut below a move of chance, with a bound from above it. An average needs the exact value of every child, so such a cut is not safe."
}

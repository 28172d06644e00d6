; Sussman's anomaly: C is on A, and the goal is A on B on C.
(define (problem sussman)
  (:domain one-hand-blocks)
  (:objects a b c - block)
  (:init (on-table a) (on c a) (clear c) (on-table b) (clear b) (hand-empty))
  (:goal (and (on a b) (on b c))))

; The blocks world, with one hand and a table of any size.
(define (domain one-hand-blocks)
  (:requirements :strips :typing :equality)
  (:types block)
  (:predicates (on ?top ?below - block) (on-table ?b - block) (clear ?b - block)
               (holding ?b - block) (hand-empty))

  (:action pick-up
    :parameters (?b - block)
    :precondition (and (hand-empty) (on-table ?b) (clear ?b))
    :effect (and (holding ?b) (not (hand-empty)) (not (on-table ?b)) (not (clear ?b))))

  (:action put-down
    :parameters (?b - block)
    :precondition (holding ?b)
    :effect (and (hand-empty) (on-table ?b) (clear ?b) (not (holding ?b))))

  (:action unstack
    :parameters (?top ?below - block)
    :precondition (and (hand-empty) (on ?top ?below) (clear ?top))
    :effect (and (holding ?top) (clear ?below) (not (hand-empty)) (not (on ?top ?below)) (not (clear ?top))))

  (:action stack
    :parameters (?top ?below - block)
    :precondition (and (holding ?top) (clear ?below) (not (= ?top ?below)))
    :effect (and (hand-empty) (on ?top ?below) (clear ?top) (not (holding ?top)) (not (clear ?below)))))

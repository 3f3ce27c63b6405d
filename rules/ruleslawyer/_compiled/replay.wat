;; Goes through a record again: to test the claims, or to see where other rules would differ.

;; Notes which fields differ between two positions, and returns whether a watched one does.
(func $compared (param $one i32) (param $other i32) (result i32)
  (local $field i32) (local $at i32) (local $stop i32) (local $bits v128) (local $matters i32)
  (loop $fields
    (if (i32.lt_u (local.get $field) (i32.load (global.get $FIELDS)))
      (then
        (local.set $at (call $nth (global.get $FIELDS) (local.get $field)))
        (local.set $stop (i32.load offset=8 (local.get $at)))
        (local.set $at (i32.load offset=4 (local.get $at)))
        (local.set $bits (v128.const i64x2 0 0))
        (loop $words
          (if (i32.lt_u (local.get $at) (local.get $stop))
            (then
              (local.set $bits (v128.or (local.get $bits)
                (v128.xor (v128.load (i32.add (local.get $one) (local.get $at)))
                          (v128.load (i32.add (local.get $other) (local.get $at))))))
              (local.set $at (i32.add (local.get $at) (i32.const 16)))
              (br $words))))
        (i32.store8 (i32.add (global.get $CHANGED) (local.get $field))
                    (v128.any_true (local.get $bits)))
        (local.set $matters (i32.or (local.get $matters)
          (i32.and (v128.any_true (local.get $bits))
                   (i32.load8_u (i32.add (global.get $WATCHED) (local.get $field))))))
        (local.set $field (i32.add (local.get $field) (i32.const 1)))
        (br $fields))))
  (local.get $matters))

;; Each is its function and the fields that it reads. It still holds if none of those has changed.
(func $invariants_hold (result i32) (local $n i32) (local $claim i32) (local $read i32) (local $left i32)
  (loop $claims
    (if (i32.lt_u (local.get $n) (i32.load (global.get $INVARIANTS)))
      (then
        (local.set $claim (call $nth (global.get $INVARIANTS) (local.get $n)))
        (local.set $n (i32.add (local.get $n) (i32.const 1)))
        (local.set $left (i32.load (local.tee $read (i32.load offset=4 (local.get $claim)))))
        (loop $fields
          (br_if $claims (i32.eqz (local.get $left)))
          (local.set $left (i32.sub (local.get $left) (i32.const 1)))
          (br_if $fields (i32.eqz (i32.load8_u (i32.add (global.get $CHANGED)
            (i32.load offset=4 (i32.add (local.get $read) (i32.shl (local.get $left) (i32.const 2)))))))))
        (call $start_afresh)
        (br_if $claims (call_indirect (type $rule) (global.get $NOW) (i32.const 0) (i32.const 0)
                                      (i32.load (local.get $claim))))
        (return (i32.const 0)))))
  (i32.const 1))

;; Notes the step for each branch that has just run for the first time in this game.
;; It returns whether one of them was awaited.
(func $noted (param $step i32) (result i32) (local $n i32) (local $first i32) (local $awaited i32)
  (loop $branches
    (if (i32.lt_u (local.get $n) (global.get $BRANCHES))
      (then
        (if (i64.eqz (i64.load (i32.add (global.get $RAN) (local.get $n))))
          (then (local.set $n (i32.add (local.get $n) (i32.const 8))) (br $branches)))
        (local.set $first (i32.add (global.get $FIRST) (i32.shl (local.get $n) (i32.const 2))))
        (if (i32.and (i32.load8_u (i32.add (global.get $RAN) (local.get $n)))
                     (i32.eqz (i32.load (local.get $first))))
          (then
            (i32.store (local.get $first) (local.get $step))
            (local.set $awaited (i32.or (local.get $awaited)
              (i32.load8_u (i32.add (global.get $AWAITED) (local.get $n)))))))
        (local.set $n (i32.add (local.get $n) (i32.const 1)))
        (br $branches))))
  (local.get $awaited))

;; Goes on to UNTIL, or stops after a move for which it returns any of these flags:
;; 1, a watched field has changed; 2, an awaited branch has run; 4, a guard or a claim is false.
(func (export "replay") (result i32)
  (local $step i32) (local $rules i32) (local $move i32) (local $is_sound i32) (local $flags i32)
  (local.set $step (i32.load (global.get $STEP)))
  (local.set $rules (i32.load (global.get $RULES)))
  (loop $turns
    (local.set $move (call $recorded (local.get $step)))
    (memory.copy (global.get $BEFORE) (global.get $NOW) (global.get $POSITION_SIZE))
    (memory.fill (global.get $RAN) (i32.const 0) (global.get $BRANCHES))
    (local.set $is_sound (call $apply (local.get $rules) (i32.const 20) (global.get $NOW) (local.get $move)))
    (drop (call $weight (local.get $rules) (global.get $NOW) (local.get $move)))
    (call $make (local.get $rules) (global.get $NOW) (local.get $move))
    (i32.store (global.get $STEP) (local.tee $step (i32.add (local.get $step) (i32.const 1))))
    (local.set $flags (i32.or (i32.shl (call $noted (local.get $step)) (i32.const 1))
                              (call $compared (global.get $BEFORE) (global.get $NOW))))
    (if (i32.eqz (i32.and (i32.and (local.get $is_sound) (call $invariants_hold))
          (call $apply (local.get $rules) (i32.const 24) (global.get $NOW) (local.get $move))))
      (then (local.set $flags (i32.or (local.get $flags) (i32.const 4)))))
    (br_if $turns (i32.and (i32.eqz (local.get $flags))
                           (i32.lt_u (local.get $step) (i32.load (global.get $UNTIL))))))
  (local.get $flags))

;; A number that stands for a kind's legal moves and their weights, in whatever order they come.
(func $summary (param $rules i32) (param $number i32) (param $s i32) (result i64)
  (local $kind i32) (local $move i32) (local $weight i32) (local $total i64)
  (call $begin_listing)
  (global.set $listed (local.tee $move (global.get $MOVES)))
  (if (local.tee $kind (call $nth (local.get $rules) (local.get $number)))
    (then (call $list (local.get $kind) (local.get $s))))
  (loop $moves
    (if (i32.lt_u (local.get $move) (global.get $listed))
      (then
        (if (i32.load (local.get $kind))
          (then (local.set $weight (call $weight (local.get $rules) (local.get $s) (local.get $move)))))
        (local.set $total (i64.add (local.get $total) (i64.or (i64.const 0x1_0000_0000_0000)
          (i64.extend_i32_u (call $mixed (i32.load offset=4 (local.get $move)) (local.get $weight))))))
        (local.set $move (i32.add (local.get $move) (global.get $MOVE_SIZE)))
        (br $moves))))
  (local.get $total))

;; Whether the two rule sets may differ here: in the kinds that are followed, or in the next move.
(func $may_differ (param $step i32) (result i32)
  (local $rules i32) (local $rival i32) (local $n i32) (local $number i32) (local $move i32)
  (local.set $rules (i32.load (global.get $RULES)))
  (local.set $rival (i32.load (global.get $RIVAL)))
  (loop $kinds
    (if (i32.lt_u (local.get $n) (i32.load (global.get $WANTED)))
      (then
        (local.set $number (call $nth (global.get $WANTED) (local.get $n)))
        (local.set $n (i32.add (local.get $n) (i32.const 1)))
        (br_if $kinds (i64.eq (call $summary (local.get $rules) (local.get $number) (global.get $NOW))
                              (call $summary (local.get $rival) (local.get $number) (global.get $OTHER))))
        (return (i32.const 1)))))
  (if (i32.eq (local.get $step) (i32.load (global.get $LENGTH))) (then (return (i32.const 0))))
  (local.set $number (i32.load (local.tee $move (call $recorded (local.get $step)))))
  (if (i32.eq (call $nth (local.get $rules) (local.get $number))
              (call $nth (local.get $rival) (local.get $number)))
    (then (return (i32.const 0))))
  (if (i32.eqz (call $apply (local.get $rival) (i32.const 20) (global.get $OTHER) (local.get $move)))
    (then (return (i32.const 1))))
  (memory.copy (global.get $BEFORE) (global.get $NOW) (global.get $POSITION_SIZE))
  (memory.copy (global.get $SPARE) (global.get $OTHER) (global.get $POSITION_SIZE))
  (call $make (local.get $rules) (global.get $BEFORE) (local.get $move))
  (call $make (local.get $rival) (global.get $SPARE) (local.get $move))
  (call $compared (global.get $BEFORE) (global.get $SPARE)))

;; Replays under both rule sets. It returns 1 at a step where they may differ, and 0 at the end.
(func (export "follow") (result i32) (local $step i32) (local $move i32)
  (local.set $step (i32.load (global.get $STEP)))
  (loop $turns
    (if (i32.eqz (i32.load (global.get $RESUMES)))
      (then (if (call $may_differ (local.get $step)) (then (return (i32.const 1))))))
    (i32.store (global.get $RESUMES) (i32.const 0))
    (if (i32.lt_u (local.get $step) (i32.load (global.get $LENGTH)))
      (then
        (local.set $move (call $recorded (local.get $step)))
        (call $make (i32.load (global.get $RULES)) (global.get $NOW) (local.get $move))
        (call $make (i32.load (global.get $RIVAL)) (global.get $OTHER) (local.get $move))
        (i32.store (global.get $STEP) (local.tee $step (i32.add (local.get $step) (i32.const 1))))
        (br $turns))))
  (i32.const 0))

;; Lists moves, and plays at random.
;;
;; A rule set is a collection with an item for each kind of move, or 0 where it lacks that kind.
;; A kind is whether chance makes it, followed by the functions of `KindCompiler`, at these offsets:
;; 4 is_open, 8 listing, 12 effect, 16 weight, 20 is_legal, 24 keeps. At 28 is whether a rule weighs it.

(type $rule (func (param i32 i32 i32) (result i32)))
;; The ends of the list of moves, and of the draw of kinds.
(global $listed (mut i32) (i32.const 0))
(global $open (mut i32) (i32.const 0))
(global $is_weighed (mut i32) (i32.const 0))  ;; whether a rule weighs any kind that has been listed

(func $recorded (param $step i32) (result i32)
  (i32.add (global.get $RECORD) (i32.mul (local.get $step) (global.get $MOVE_SIZE))))

;; Calls one of the functions of a move's own kind.
(func $apply (param $rules i32) (param $offset i32) (param $s i32) (param $move i32) (result i32)
  (local $kind i32)
  (if (i32.eqz (local.tee $kind (call $nth (local.get $rules) (i32.load (local.get $move)))))
    (then unreachable))
  (call $start_afresh)
  (global.set $listing (i64.const -1))
  (call_indirect (type $rule) (local.get $s) (local.get $move) (global.get $BEFORE)
    (i32.load (i32.add (local.get $kind) (local.get $offset)))))

(func $make (param $rules i32) (param $s i32) (param $move i32)
  (drop (call $apply (local.get $rules) (i32.const 12) (local.get $s) (local.get $move))))

(func $weight (param $rules i32) (param $s i32) (param $move i32) (result i32)
  (call $apply (local.get $rules) (i32.const 16) (local.get $s) (local.get $move)))

;; Adds a kind's legal moves to the list.
(func $list (param $kind i32) (param $s i32)
  (call $start_afresh)
  (global.set $is_weighed (i32.or (global.get $is_weighed) (i32.load offset=28 (local.get $kind))))
  (drop (call_indirect (type $rule) (local.get $s) (i32.const 0) (i32.const 0)
                       (i32.load offset=8 (local.get $kind)))))

;; A collection for `$next_choice`. It has room for the most things, and a hash in the word before.
(func $new_choice (param $size i32) (param $most i32) (result i32) (local $choice i32)
  (drop (call $new (i32.const 0)))
  (memory.fill (local.tee $choice (call $new (local.get $most))) (i32.const 0)
               (call $at (i32.const 0) (local.get $most)))
  (i32.store (local.get $choice) (local.get $size))
  (local.get $choice))

;; Fills `choice` with the next way to pick so many things, and returns whether there is one.
;; In `xs`, each thing is followed by its hash. For each that is picked, `places` has its index and
;; the sum of the hashes so far, which doesn't depend on their order.
(func $next_choice (param $choice i32) (param $places i32) (param $xs i32) (param $is_first i32)
  (result i32) (local $n i32) (local $place i32) (local $slack i32) (local $x i32) (local $hash i32)
  (local.set $slack
    (i32.sub (i32.shr_u (i32.load (local.get $xs)) (i32.const 1)) (i32.load (local.get $choice))))
  (if (i32.lt_s (local.get $slack) (i32.const 0)) (then (return (i32.const 0))))
  (if (i32.eqz (local.get $is_first))
    (then
      (local.set $n (i32.load (local.get $choice)))
      (loop $back
        (if (i32.eqz (local.get $n)) (then (return (i32.const 0))))
        (local.set $place (i32.load (i32.add (local.get $places) (i32.shl (local.get $n) (i32.const 3)))))
        (local.set $n (i32.sub (local.get $n) (i32.const 1)))
        (br_if $back (i32.eq (local.get $place) (i32.add (local.get $n) (local.get $slack)))))
      (local.set $place (i32.add (local.get $place) (i32.const 1)))))
  (if (local.get $n)
    (then (local.set $hash
      (i32.load offset=4 (i32.add (local.get $places) (i32.shl (local.get $n) (i32.const 3)))))))
  (loop $on
    (if (i32.lt_s (local.get $n) (i32.load (local.get $choice)))
      (then
        (local.set $n (i32.add (local.get $n) (i32.const 1)))
        (i32.store (i32.add (local.get $choice) (i32.shl (local.get $n) (i32.const 2)))
          (i32.load offset=4 (local.tee $x (i32.add (local.get $xs) (i32.shl (local.get $place) (i32.const 3))))))
        (local.set $hash (i32.add (local.get $hash) (i32.load offset=8 (local.get $x))))
        (i32.store (local.tee $x (i32.add (local.get $places) (i32.shl (local.get $n) (i32.const 3))))
                   (local.get $place))
        (i32.store offset=4 (local.get $x) (local.get $hash))
        (local.set $place (i32.add (local.get $place) (i32.const 1)))
        (br $on))))
  (i32.store (i32.sub (local.get $choice) (i32.const 4)) (local.get $hash))
  (i32.const 1))

;; Lists the wanted kinds, each move with its weight in place of its hash.
(func (export "moves") (local $n i32) (local $move i32)
  (call $begin_listing)
  (global.set $listed (global.get $MOVES))
  (loop $kinds
    (if (i32.lt_u (local.get $n) (i32.load (global.get $WANTED)))
      (then
        (call $list
          (call $nth (i32.load (global.get $RULES)) (call $nth (global.get $WANTED) (local.get $n)))
          (i32.load (global.get $WHERE)))
        (local.set $n (i32.add (local.get $n) (i32.const 1)))
        (br $kinds))))
  (i32.store (global.get $LISTED) (global.get $listed))
  (local.set $move (global.get $MOVES))
  (loop $moves
    (if (i32.lt_u (local.get $move) (global.get $listed))
      (then
        (i32.store offset=4 (local.get $move)
          (call $weight (i32.load (global.get $RULES)) (i32.load (global.get $WHERE)) (local.get $move)))
        (local.set $move (i32.add (local.get $move) (global.get $MOVE_SIZE)))
        (br $moves)))))

;; Random numbers. Each option draws its own from the salt and its hash, and the least wins. So an
;; option that one rule set lacks changes nothing unless it wins, and their order doesn't matter.

;; MurmurHash3's finaliser.
(func $mixed (param $salt i32) (param $x i32) (result i32)
  (local.set $x (i32.add (local.get $salt) (i32.mul (local.get $x) (i32.const 0x9e3779b1))))
  (local.set $x (i32.mul (i32.xor (local.get $x) (i32.shr_u (local.get $x) (i32.const 16)))
                         (i32.const 0x85ebca6b)))
  (local.set $x (i32.mul (i32.xor (local.get $x) (i32.shr_u (local.get $x) (i32.const 13)))
                         (i32.const 0xc2b2ae35)))
  (i32.xor (local.get $x) (i32.shr_u (local.get $x) (i32.const 16))))

;; The negative logarithm of a uniform draw. Divided by weights, the least of these is each one
;; in proportion to its weight. The series is out by less than one part in 50,000.
(func $exponential (param $bits i32) (result f64)
  (local $zeros i32) (local $z f64) (local $square f64)
  (local.set $bits (i32.or (local.get $bits) (i32.const 1)))
  (local.set $zeros (i32.clz (local.get $bits)))
  (local.set $z (f64.convert_i64_s (i64.extend_i32_u (i32.shl (local.get $bits) (local.get $zeros)))))
  (local.set $z (f64.div (f64.sub (f64.const 0x1p32) (local.get $z))
                         (f64.add (f64.const 0x1p32) (local.get $z))))
  (local.set $square (f64.mul (local.get $z) (local.get $z)))
  (f64.add (f64.mul (f64.convert_i32_s (local.get $zeros)) (f64.const 0.6931471805599453))
    (f64.mul (local.get $z) (f64.add (f64.const 2)
      (f64.mul (local.get $square) (f64.add (f64.const 0.6666666666666666)
        (f64.mul (local.get $square) (f64.add (f64.const 0.4)
          (f64.mul (local.get $square) (f64.const 0.2857142857142857))))))))))

;; The listed move with the least draw, or with the greatest if chance chooses. Each time that a
;; player's move is made, it gets a quarter as likely.
(func $picked (param $salt i32) (param $by_chance i32) (result i32)
  (local $move i32) (local $best i32) (local $draw i64) (local $least i64) (local $is_less i32)
  (local $hash i32) (local $made i64) (local $end i32)
  (local.set $end (global.get $listed))
  (local.set $least (i64.const -1))
  (local.set $move (global.get $MOVES))
  (loop $moves
    (local.set $hash (i32.load offset=4 (local.get $move)))
    (local.set $made (i64.load32_u (i32.add (global.get $MADE) (i32.and (local.get $hash) (i32.const 0x7ffc)))))
    ;; This is `$mixed`, written out since wasmtime inlines nothing.
    (local.set $hash (i32.add (local.get $salt) (i32.mul (local.get $hash) (i32.const 0x9e3779b1))))
    (local.set $hash (i32.mul (i32.xor (local.get $hash) (i32.shr_u (local.get $hash) (i32.const 16)))
                              (i32.const 0x85ebca6b)))
    (local.set $hash (i32.mul (i32.xor (local.get $hash) (i32.shr_u (local.get $hash) (i32.const 13)))
                              (i32.const 0xc2b2ae35)))
    (local.set $draw (i64.extend_i32_u (i32.xor (local.get $hash) (i32.shr_u (local.get $hash) (i32.const 16)))))
    (local.set $draw (select (i64.xor (local.get $draw) (i64.const 0xffff_ffff))
                             (i64.shl (local.get $draw) (i64.shl (local.get $made) (i64.const 1)))
                             (local.get $by_chance)))
    (local.set $is_less (i64.lt_u (local.get $draw) (local.get $least)))
    (local.set $least (select (local.get $draw) (local.get $least) (local.get $is_less)))
    (local.set $best (select (local.get $move) (local.get $best) (local.get $is_less)))
    (br_if $moves (i32.lt_u (local.tee $move (i32.add (local.get $move) (global.get $MOVE_SIZE)))
                            (local.get $end))))
  (local.get $best))

(func $times_made (param $hash i32) (result i32)
  (i32.add (global.get $MADE) (i32.and (local.get $hash) (i32.const 0x7ffc))))

;; Chance's choice among the listed moves; or 0, if there is none that can happen.
(func $rolled (param $salt i32) (result i32)
  (local $move i32) (local $best i32) (local $draw f64) (local $least f64)
  (if (i32.eqz (global.get $is_weighed)) (then (return (call $picked (local.get $salt) (i32.const 1)))))
  (local.set $least (f64.const inf))
  (local.set $move (global.get $MOVES))
  (loop $moves
    (local.set $draw (f64.div
      (call $exponential (call $mixed (local.get $salt) (i32.load offset=4 (local.get $move))))
      (f64.convert_i32_s (call $weight (i32.load (global.get $RULES)) (global.get $NOW) (local.get $move)))))
    (if (f64.lt (local.get $draw) (local.get $least))
      (then (local.set $least (local.get $draw)) (local.set $best (local.get $move))))
    (br_if $moves (i32.lt_u (local.tee $move (i32.add (local.get $move) (global.get $MOVE_SIZE)))
                            (global.get $listed))))
  (local.get $best))

;; Enters each kind that may have a move in the draw: a float, the kind and its number. It returns
;; their end.
(func $open_kinds (result i32)
  (local $rules i32) (local $number i32) (local $kind i32) (local $appeal f32) (local $end i32)
  (local.set $rules (i32.load (global.get $RULES)))
  (local.set $end (global.get $OPEN))
  (loop $kinds
    (if (i32.lt_u (local.get $number) (i32.load (local.get $rules)))
      (then
        (local.set $appeal
          (f32.load (i32.add (global.get $APPEAL) (i32.shl (local.get $number) (i32.const 2)))))
        (local.set $number (i32.add (local.get $number) (i32.const 1)))
        (local.set $kind (i32.load (i32.add (local.get $rules) (i32.shl (local.get $number) (i32.const 2)))))
        (br_if $kinds (i32.or (i32.eqz (local.get $kind)) (f32.eq (local.get $appeal) (f32.const 0))))
        (br_if $kinds (i32.eqz (call_indirect (type $rule) (global.get $NOW) (i32.const 0) (i32.const 0)
                                              (i32.load offset=4 (local.get $kind)))))
        (f64.store (local.get $end) (f64.promote_f32 (local.get $appeal)))
        (i32.store offset=8 (local.get $end) (local.get $kind))
        (i32.store offset=12 (local.get $end) (local.get $number))
        (local.set $end (i32.add (local.get $end) (i32.const 16)))
        (br $kinds))))
  (local.get $end))

;; Puts each kind's draw in place of its appeal, if there are two or more.
(func $draw_kinds (param $salt i32) (local $entry i32)
  (br_if 0 (i32.le_u (global.get $open) (i32.add (local.tee $entry (global.get $OPEN)) (i32.const 16))))
  (loop $entries
    (f64.store (local.get $entry)
      (f64.div (call $exponential (call $mixed (local.get $salt) (i32.load offset=12 (local.get $entry))))
               (f64.load (local.get $entry))))
    (br_if $entries (i32.lt_u (local.tee $entry (i32.add (local.get $entry) (i32.const 16)))
                              (global.get $open)))))

;; Takes the best-placed kind out of the draw; or returns 0.
(func $next_kind (result i32)
  (local $entry i32) (local $best i32) (local $least f64)
  (local.set $least (f64.const inf))
  (local.set $entry (global.get $OPEN))
  (loop $entries
    (if (i32.lt_u (local.get $entry) (global.get $open))
      (then
        (if (f64.lt (f64.load (local.get $entry)) (local.get $least))
          (then (local.set $least (f64.load (local.tee $best (local.get $entry))))))
        (local.set $entry (i32.add (local.get $entry) (i32.const 16)))
        (br $entries))))
  (if (i32.eqz (local.get $best)) (then (return (i32.const 0))))
  (f64.store (local.get $best) (f64.const inf))
  (i32.load offset=8 (local.get $best)))

;; Lists the kinds that are still in the draw, or those of them that chance makes.
(func $list_the_rest (param $by_chance i32) (local $entry i32)
  (local.set $entry (global.get $OPEN))
  (loop $entries
    (if (i32.lt_u (local.get $entry) (global.get $open))
      (then
        (if (i32.and (f64.lt (f64.load (local.get $entry)) (f64.const inf))
                     (i32.ge_u (i32.load (i32.load offset=8 (local.get $entry))) (local.get $by_chance)))
          (then
            (f64.store (local.get $entry) (f64.const inf))
            (call $list (i32.load offset=8 (local.get $entry)) (global.get $NOW))))
        (local.set $entry (i32.add (local.get $entry) (i32.const 16)))
        (br $entries)))))

;; A kind that has a move, and then one of its moves. Chance chooses among all of its own.
(func $chosen (result i32) (local $salt i32) (local $kind i32) (local $move i32) (local $made i32)
  (local.set $salt (call $mixed (i32.load (global.get $SEED)) (i32.load (global.get $LENGTH))))
  (call $start_afresh)
  (call $begin_listing)
  (global.set $open (call $open_kinds))
  (call $draw_kinds (local.get $salt))
  (loop $kinds
    (if (i32.eqz (local.tee $kind (call $next_kind)))
      (then (return (i32.const 0))))
    (global.set $listed (global.get $MOVES))
    (global.set $is_weighed (i32.const 0))
    (call $list (local.get $kind) (global.get $NOW))
    (br_if $kinds (i32.eq (global.get $listed) (global.get $MOVES)))
    (if (i32.load (local.get $kind))
      (then
        (call $list_the_rest (i32.const 1))
        ;; Dice have a count of their own, so that an extra move doesn't alter later rolls.
        (i32.store (global.get $ROLLS) (i32.sub (i32.load (global.get $ROLLS)) (i32.const 1)))
        (local.set $move
          (call $rolled (call $mixed (i32.load (global.get $SEED)) (i32.load (global.get $ROLLS)))))
        (br_if $kinds (i32.eqz (local.get $move)))
        (return (local.get $move)))))
  (local.set $move (call $picked (i32.rotl (local.get $salt) (i32.const 16)) (i32.const 0)))
  (local.set $made (call $times_made (i32.load offset=4 (local.get $move))))
  (i32.store (local.get $made)
    (call $lesser (i32.const 15) (i32.add (i32.load (local.get $made)) (i32.load (global.get $EXPLORES)))))
  (local.get $move))

;; Makes the rest of the record's moves, and then adds to it until the game is over or stuck.
;; A move is recorded before it is made, so that CPython can make one that traps.
(func (export "play") (local $step i32) (local $move i32)
  (local.set $step (i32.load (global.get $STEP)))
  (loop $turns
    (if (i32.eq (local.get $step) (i32.load (global.get $LENGTH)))
      (then
        (br_if 2 (i32.load (i32.add (global.get $NOW) (global.get $OVER))))
        (br_if 2 (i32.ge_u (local.get $step) (i32.load (global.get $UNTIL))))
        (br_if 2 (i32.eqz (local.tee $move (call $chosen))))
        (memory.copy (call $recorded (local.get $step)) (local.get $move) (global.get $MOVE_SIZE))
        (if (i32.load (global.get $LISTS_ALL)) (then (call $list_the_rest (i32.const 0))))
        (i32.store (global.get $LENGTH) (i32.add (local.get $step) (i32.const 1)))))
    (memory.copy (global.get $BEFORE) (global.get $NOW) (global.get $POSITION_SIZE))
    (call $make (i32.load (global.get $RULES)) (global.get $NOW) (call $recorded (local.get $step)))
    (i32.store (global.get $STEP) (local.tee $step (i32.add (local.get $step) (i32.const 1))))
    (br $turns)))

;; What compiled rules call on. values.py says how a value is held.

(global $heap (mut i32) (i32.const 0))
(global $stack (mut i32) (i32.const 0))

;; The number of the listing that is under way, or else -1; and how many there have been.
(global $listing (mut i64) (i64.const -1))
(global $listings (mut i64) (i64.const 0))

(func $begin_listing
  (global.set $listings (i64.add (global.get $listings) (i64.const 1)))
  (global.set $listing (global.get $listings)))

;; Nothing that was made before this is needed any longer.
(func $start_afresh
  (global.set $heap (global.get $HEAP))
  (global.set $stack (global.get $STACK)))

;; Numbers

(func $lesser (param $a i32) (param $b i32) (result i32)
  (select (local.get $a) (local.get $b) (i32.lt_s (local.get $a) (local.get $b))))

(func $abs (param $a i32) (result i32)
  (call $times (local.get $a) (i32.or (i32.shr_s (local.get $a) (i32.const 31)) (i32.const 1))))

(func $times (param $a i32) (param $b i32) (result i32) (local $product i64) (local $limit i64)
  (local.set $product (i64.mul (i64.extend_i32_s (local.get $a)) (i64.extend_i32_s (local.get $b))))
  (local.set $limit (i64.extend_i32_s (global.get $LIMIT)))
  (if (i64.ge_u (i64.add (local.get $product) (local.get $limit))
                (i64.shl (local.get $limit) (i64.const 1)))
    (then unreachable))
  (i32.wrap_i64 (local.get $product)))

;; As in Python, it has the divisor's sign.
(func $remainder (param $a i32) (param $b i32) (result i32) (local $rest i32)
  (local.set $rest (i32.rem_s (local.get $a) (local.get $b)))
  (select (i32.add (local.get $rest) (local.get $b)) (local.get $rest)
    (i32.and (i32.ne (local.get $rest) (i32.const 0))
             (i32.lt_s (i32.xor (local.get $rest) (local.get $b)) (i32.const 0)))))

(func $quotient (param $a i32) (param $b i32) (result i32)
  (call $times (i32.const 1)
    (i32.div_s (i32.sub (local.get $a) (call $remainder (local.get $a) (local.get $b)))
               (local.get $b))))

;; It may be below zero.
(func $range_length (param $start i32) (param $stop i32) (param $step i32) (result i32)
  (i32.sub (i32.const 0)
    (call $quotient (i32.sub (local.get $start) (local.get $stop)) (local.get $step))))

(func $in_range (param $n i32) (param $start i32) (param $stop i32) (param $step i32) (result i32)
  (local $length i32)
  (local.set $length (call $range_length (local.get $start) (local.get $stop) (local.get $step)))
  (if (i32.eq (local.get $n) (global.get $NONE)) (then (return (i32.const 0))))
  (local.set $n (i32.sub (local.get $n) (local.get $start)))
  (i32.and
    (i32.and (i32.eqz (i32.rem_s (local.get $n) (local.get $step)))
             (i32.gt_s (local.get $length) (i32.const 0)))
    (i32.lt_u (i32.div_s (local.get $n) (local.get $step)) (local.get $length))))

;; Collections

;; The address of an item.
(func $at (param $xs i32) (param $n i32) (result i32)
  (i32.add (i32.add (local.get $xs) (i32.const 4)) (i32.shl (local.get $n) (i32.const 2))))

(func $nth (param $xs i32) (param $n i32) (result i32)
  (i32.load offset=4 (i32.add (local.get $xs) (i32.shl (local.get $n) (i32.const 2)))))

;; Its items are still to be filled in.
(func $new (param $length i32) (result i32) (local $xs i32)
  (i32.store (local.tee $xs (global.get $heap)) (local.get $length))
  (global.set $heap (call $at (local.get $xs) (local.get $length)))
  (local.get $xs))

(func $copied (param $from i32) (param $length i32) (result i32) (local $xs i32)
  (local.set $xs (call $new (local.get $length)))
  (memory.copy (i32.add (local.get $xs) (i32.const 4)) (local.get $from)
               (i32.shl (local.get $length) (i32.const 2)))
  (local.get $xs))

(func $push (param $x i32)
  (if (i32.ge_u (global.get $stack) (global.get $MOVES)) (then unreachable))
  (i32.store (global.get $stack) (local.get $x))
  (global.set $stack (i32.add (global.get $stack) (i32.const 4))))

;; A collection of all that has been pushed since the stack was here.
(func $gathered (param $start i32) (result i32)
  (call $copied (local.get $start)
    (i32.shr_u (i32.sub (global.get $stack) (local.get $start)) (i32.const 2)))
  (global.set $stack (local.get $start)))

(func $joined (param $xs i32) (param $ys i32) (result i32) (local $both i32)
  (local.set $both (call $new (i32.add (i32.load (local.get $xs)) (i32.load (local.get $ys)))))
  (memory.copy (i32.add (local.get $both) (i32.const 4)) (i32.add (local.get $xs) (i32.const 4))
               (i32.shl (i32.load (local.get $xs)) (i32.const 2)))
  (memory.copy (call $at (local.get $both) (i32.load (local.get $xs)))
               (i32.add (local.get $ys) (i32.const 4))
               (i32.shl (i32.load (local.get $ys)) (i32.const 2)))
  (local.get $both))

(func $item (param $xs i32) (param $n i32) (result i32)
  (if (i32.lt_s (local.get $n) (i32.const 0))
    (then (local.set $n (i32.add (local.get $n) (i32.load (local.get $xs))))))
  (if (i32.ge_u (local.get $n) (i32.load (local.get $xs))) (then unreachable))
  (call $nth (local.get $xs) (local.get $n)))

;; One end of a slice, as an index from 0 to the length.
(func $end (param $n i32) (param $usual i32) (param $length i32) (result i32)
  (if (i32.eq (local.get $n) (global.get $NONE)) (then (return (local.get $usual))))
  (if (i32.lt_s (local.get $n) (i32.const 0))
    (then (local.set $n (i32.add (local.get $n) (local.get $length)))))
  (select (i32.const 0) (call $lesser (local.get $n) (local.get $length))
          (i32.lt_s (local.get $n) (i32.const 0))))

(func $slice (param $xs i32) (param $start i32) (param $stop i32) (result i32) (local $length i32)
  (local.set $length (i32.load (local.get $xs)))
  (local.set $stop (call $end (local.get $stop) (local.get $length) (local.get $length)))
  (local.set $start
    (call $lesser (local.get $stop) (call $end (local.get $start) (i32.const 0) (local.get $length))))
  (call $copied (call $at (local.get $xs) (local.get $start))
                (i32.sub (local.get $stop) (local.get $start))))

(func $or_none (param $xs i32) (result i32)
  (if (i32.load (local.get $xs)) (then (return (local.get $xs))))
  (i32.store offset=4 (local.tee $xs (call $new (i32.const 1))) (global.get $NONE))
  (local.get $xs))

;; -1, 0 or 1, as the first is less than the second, equal to it or more.
(func $order (param $a i32) (param $b i32) (result i32) (local $n i32) (local $order i32)
  (if (i32.ge_s (call $lesser (local.get $a) (local.get $b)) (global.get $LIMIT))
    (then
      (loop $parts
        (if (i32.lt_s (local.get $n) (call $lesser (i32.load (local.get $a)) (i32.load (local.get $b))))
          (then
            (local.set $order (call $order (call $nth (local.get $a) (local.get $n))
                                           (call $nth (local.get $b) (local.get $n))))
            (if (local.get $order) (then (return (local.get $order))))
            (local.set $n (i32.add (local.get $n) (i32.const 1)))
            (br $parts))))
      (local.set $a (i32.load (local.get $a)))
      (local.set $b (i32.load (local.get $b)))))
  (i32.sub (i32.gt_s (local.get $a) (local.get $b)) (i32.lt_s (local.get $a) (local.get $b))))

;; Of the first item that equals it, or else the length.
(func $index (param $xs i32) (param $x i32) (result i32) (local $n i32) (local $item i32)
  (loop $items
    (if (i32.lt_s (local.get $n) (i32.load (local.get $xs)))
      (then
        (local.set $item
          (i32.load offset=4 (i32.add (local.get $xs) (i32.shl (local.get $n) (i32.const 2)))))
        (if (if (result i32) (i32.lt_s (local.get $x) (global.get $LIMIT))
              (then (i32.ne (local.get $item) (local.get $x)))
              (else (call $order (local.get $item) (local.get $x))))
          (then (local.set $n (i32.add (local.get $n) (i32.const 1))) (br $items))))))
  (local.get $n))

;; A key's value in a table that `Constants.table` made, or else MISSING.
(func $find (param $table i32) (param $key i32) (result i32) (local $n i32)
  (local.set $n (i32.sub (local.get $key) (i32.load offset=8 (local.get $table))))
  (if (i32.lt_u (local.get $n) (i32.load offset=12 (local.get $table)))
    (then (return
      (i32.load offset=16 (i32.add (local.get $table) (i32.shl (local.get $n) (i32.const 2)))))))
  (if (i32.load offset=12 (local.get $table)) (then (return (global.get $MISSING))))
  (local.set $n (call $index (i32.load (local.get $table)) (local.get $key)))
  (if (result i32) (i32.lt_s (local.get $n) (i32.load (i32.load (local.get $table))))
    (then (call $nth (i32.load offset=4 (local.get $table)) (local.get $n)))
    (else (global.get $MISSING))))

(func $distinct (param $xs i32) (result i32) (local $start i32) (local $n i32) (local $x i32)
  (local.set $start (global.get $stack))
  (loop $items
    (if (i32.lt_s (local.get $n) (i32.load (local.get $xs)))
      (then
        (local.set $x (call $nth (local.get $xs) (local.get $n)))
        (if (i32.eq (call $index (local.get $xs) (local.get $x)) (local.get $n))
          (then (call $push (local.get $x))))
        (local.set $n (i32.add (local.get $n) (i32.const 1)))
        (br $items))))
  (call $gathered (local.get $start)))

;; Given pairs of a key and an item, the items. Those with equal keys stay in their order.
(func $sorted (param $pairs i32) (param $reverses i32) (result i32)
  (local $keys i32) (local $xs i32) (local $n i32) (local $place i32) (local $pair i32)
  (local.set $keys (call $new (i32.load (local.get $pairs))))
  (local.set $xs (call $new (i32.load (local.get $pairs))))
  (loop $items
    (if (i32.lt_s (local.get $n) (i32.load (local.get $pairs)))
      (then
        (local.set $pair (call $nth (local.get $pairs) (local.get $n)))
        (local.set $place (i32.shl (local.get $n) (i32.const 2)))
        (block $found
          (loop $earlier
            (br_if $found (i32.eqz (local.get $place)))
            (br_if $found
              (i32.ne (select (i32.const -1) (i32.const 1) (local.get $reverses))
                      (call $order (i32.load (i32.add (local.get $keys) (local.get $place)))
                                   (i32.load offset=4 (local.get $pair)))))
            (i32.store offset=4 (i32.add (local.get $keys) (local.get $place))
                                (i32.load (i32.add (local.get $keys) (local.get $place))))
            (i32.store offset=4 (i32.add (local.get $xs) (local.get $place))
                                (i32.load (i32.add (local.get $xs) (local.get $place))))
            (local.set $place (i32.sub (local.get $place) (i32.const 4)))
            (br $earlier)))
        (i32.store offset=4 (i32.add (local.get $keys) (local.get $place))
                            (i32.load offset=4 (local.get $pair)))
        (i32.store offset=4 (i32.add (local.get $xs) (local.get $place))
                            (i32.load offset=8 (local.get $pair)))
        (local.set $n (i32.add (local.get $n) (i32.const 1)))
        (br $items))))
  (local.get $xs))

;; A bit for each of so many words that isn't from `low` to `high`. Any further bits mean nothing.
(func $outside (param $at i32) (param $size i32) (param $low i32) (param $high i32) (result i64)
  (local $shift v128) (local $most v128) (local $n i32) (local $bits i64)
  ;; Adding the shift makes `low` the least number that a word can hold.
  (local.set $shift (i32x4.splat (i32.sub (i32.const 0x80000000) (local.get $low))))
  (local.set $most (i32x4.add (local.get $shift) (i32x4.splat (local.get $high))))
  (loop $sixteens
    (local.set $bits (i64.or (local.get $bits) (i64.shl
      (i64.extend_i32_u (i8x16.bitmask (i8x16.narrow_i16x8_s
        (i16x8.narrow_i32x4_s
          (i32x4.gt_s (i32x4.add (v128.load (local.get $at)) (local.get $shift)) (local.get $most))
          (i32x4.gt_s (i32x4.add (v128.load offset=16 (local.get $at)) (local.get $shift)) (local.get $most)))
        (i16x8.narrow_i32x4_s
          (i32x4.gt_s (i32x4.add (v128.load offset=32 (local.get $at)) (local.get $shift)) (local.get $most))
          (i32x4.gt_s (i32x4.add (v128.load offset=48 (local.get $at)) (local.get $shift)) (local.get $most))))))
      (i64.extend_i32_u (local.get $n)))))
    (local.set $at (i32.add (local.get $at) (i32.const 64)))
    (br_if $sixteens (i32.lt_u (local.tee $n (i32.add (local.get $n) (i32.const 16))) (local.get $size))))
  (local.get $bits))

;; One of the position's lists, from the entry that it has for each thing that it could hold.
(func $in_order (param $entries i32) (param $things i32) (result i32)
  (local $start i32) (local $n i32) (local $rank i32) (local $pair i32)
  (local.set $start (global.get $stack))
  (loop $each
    (if (i32.lt_s (local.get $n) (i32.load (local.get $things)))
      (then
        (local.set $rank (i32.load (i32.add (local.get $entries) (i32.shl (local.get $n) (i32.const 2)))))
        (if (local.get $rank)
          (then
            (i32.store offset=4 (local.tee $pair (call $new (i32.const 2))) (local.get $rank))
            (i32.store offset=8 (local.get $pair) (call $nth (local.get $things) (local.get $n)))
            (call $push (local.get $pair))))
        (local.set $n (i32.add (local.get $n) (i32.const 1)))
        (br $each))))
  (call $sorted (call $gathered (local.get $start)) (i32.const 0)))

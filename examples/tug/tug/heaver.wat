;; A team for the tug of war, as a component. The view is two 32-bit numbers, and the command one byte.
(component
  (core module $team
    (memory (export "memory") 1)
    ;; At 0, the description: the place and length of the name, and of the author.
    (data (i32.const 0) "\20\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00")
    ;; At 16, the reply: the place and length of the command.
    (data (i32.const 16) "\30\00\00\00\01\00\00\00")
    (data (i32.const 32) "heaver")
    (func (export "allocate") (param i32 i32 i32 i32) (result i32) (i32.const 64))
    (func (export "describe") (result i32) (i32.const 0))
    (func (export "notify") (param i32))
    (func (export "tick") (param $view i32) (param i32) (result i32)
      (i32.store8 (i32.const 48) (i32.gt_s (i32.load offset=4 (local.get $view)) (i32.const 0)))
      (i32.const 16)))
  (core instance $team (instantiate $team))
  (alias core export $team "memory" (core memory $memory))
  (type $description (record (field "name" string) (field "author" string)))
  (type $event (enum "match-start" "point-start" "point-won" "point-lost" "match-end"))
  (func $describe (result $description) (canon lift (core func $team "describe") (memory $memory)))
  (func $notify (param "event" $event) (canon lift (core func $team "notify")))
  (func $tick (param "view" (list u8)) (result (list u8))
    (canon lift (core func $team "tick") (memory $memory) (realloc (core func $team "allocate"))))
  (instance $exports
    (export "description" (type $description))
    (export "event" (type $event))
    (export "describe" (func $describe))
    (export "notify" (func $notify))
    (export "tick" (func $tick)))
  (export "touchline:api/tug-team@1.0.0" (instance $exports)))

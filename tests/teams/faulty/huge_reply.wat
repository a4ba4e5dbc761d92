;; Answers with 100 MB of commands.
(func $tick (result i32)
  (drop (memory.grow (i32.const 1600)))
  (i32.store (i32.const 36) (i32.const 100_000_000))
  global.get $standing)

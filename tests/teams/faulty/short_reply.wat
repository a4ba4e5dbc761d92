;; Answers with three commands.
(func $tick (result i32)
  (i32.store (i32.const 36) (i32.const 84))
  global.get $standing)

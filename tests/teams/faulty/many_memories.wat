;; Each of its memories is within the limit, and together they are not.
(memory 1000) (memory 1000) (memory 1000)
(func $tick (result i32) global.get $standing)

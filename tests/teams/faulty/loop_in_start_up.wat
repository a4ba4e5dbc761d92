;; Never finishes being instantiated.
(func $forever (loop br 0))
(start $forever)
(func $tick (result i32) global.get $standing)

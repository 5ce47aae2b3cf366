### English. The syntax is Fluent's: https://projectfluent.org/fluent/guide/


## Dates, as CLDR patterns, and lists

date-day = d MMM y
date-month = LLLL
date-month-of-year = LLLL y
date-weekday = ccc
list = { $others } and { $last }

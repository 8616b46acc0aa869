# Words for people that have changed since the last release. Values, fields and statuses never do.
s/([Ww])ho cannot move/\1hoever cannot move/

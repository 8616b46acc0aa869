# Words for people that have changed since the first release. Values, fields and statuses never do.
# A bare number read as a value.
s/(wins|loses), dominated by /&row /

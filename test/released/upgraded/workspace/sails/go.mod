module example.com/boat

go 1.22.0

require example.com/sails v1.1.0

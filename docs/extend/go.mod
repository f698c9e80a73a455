module example.com/extend

go 1.26.0

require structlab v0.0.0

replace structlab => ../..

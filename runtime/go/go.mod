module kataruntime

go 1.22

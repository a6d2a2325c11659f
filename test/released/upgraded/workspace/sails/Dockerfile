FROM golang:1.22
COPY go.mod .

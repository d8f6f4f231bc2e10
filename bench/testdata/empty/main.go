// Command empty is the floor for start-up time.
package main

func main() {}

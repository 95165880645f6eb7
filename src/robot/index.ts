// `layover/robot` outside Node, where there is no terminal to fall back on.
export { main, print_robot, type Reader, read_robot_inputs, type Writer } from './robot.ts';

import{a,b}from"./chunk-V5RK5TJY.js";import"./chunk-3EBPOMW7.js";export{b as followGamepads,a as moveFocus};
//# sourceMappingURL=gamepad-VR6XRT4F.js.map

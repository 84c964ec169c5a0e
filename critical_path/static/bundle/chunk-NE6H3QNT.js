import{s as e,x as r}from"./chunk-3EBPOMW7.js";var f=t=>({waiting:async()=>(await e(t).all("receipts")).filter(i=>!i.refusedAt),deliver:r});export{f as a};
//# sourceMappingURL=chunk-NE6H3QNT.js.map

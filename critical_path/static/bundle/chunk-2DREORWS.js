import{p as e,u as r}from"./chunk-OREVZTCP.js";var f=t=>({waiting:async()=>(await e(t).all("receipts")).filter(i=>!i.refusedAt),deliver:r});export{f as a};
//# sourceMappingURL=chunk-2DREORWS.js.map
